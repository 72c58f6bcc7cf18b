package shop.billing;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import shop.ontology.Cents;
import shop.ontology.Customer;
import shop.ontology.Invoice;

@Coerces(to = Invoice.class, from = Invoice.class, uses = Cents.class)
record InvoiceDto(
        @Identifier String id,
        @Identifier(Customer.class) String customerId,
        @Field("total") long cents,
        String issued,
        PaymentDto payment) {}
