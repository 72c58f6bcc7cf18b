package dev.coax.sample.store;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Invoice;
import dev.coax.sample.ontology.InvoiceLine;
import dev.coax.sample.ontology.Track;
import org.jspecify.annotations.Nullable;

@Row(table = "sale_item")
@Coerces(from = InvoiceLine.class)
record SaleItemRow(
        @Identifier @Nullable Long id,
        @Identifier(Invoice.class) long saleId,
        @Identifier(Track.class) @Field("track") long songId,
        @Field("price") long priceCents,
        long quantity) {}
