package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Customer;
import dev.coax.sample.ontology.Invoice;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

@Row(table = "Invoice")
@Coerces(to = Invoice.class, uses = SqliteTimes.class)
record InvoiceRow(
        @Identifier long invoiceId,
        @Identifier(Customer.class) long customerId,
        @Field(value = "issuedAt", via = "instant") String invoiceDate,
        BigDecimal total,
        @Field(ignore = true) @Nullable String billingAddress,
        @Field(ignore = true) @Nullable String billingCity,
        @Field(ignore = true) @Nullable String billingState,
        @Field(ignore = true) @Nullable String billingCountry,
        @Field(ignore = true) @Nullable String billingPostalCode) {}
