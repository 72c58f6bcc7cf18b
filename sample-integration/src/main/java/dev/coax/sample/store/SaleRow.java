package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Customer;
import dev.coax.sample.ontology.Invoice;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Row(table = "sale")
@Coerces(from = Invoice.class)
record SaleRow(
        @Identifier @Nullable Long id,
        @Identifier(Customer.class) @Field("customer") long buyerId,
        @Field("issuedAt") Instant soldAt,
        @Field("total") long totalCents) {}
