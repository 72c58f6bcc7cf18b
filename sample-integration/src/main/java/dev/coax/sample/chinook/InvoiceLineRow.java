package dev.coax.sample.chinook;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.Row;
import dev.coax.sample.ontology.Invoice;
import dev.coax.sample.ontology.InvoiceLine;
import dev.coax.sample.ontology.Track;
import java.math.BigDecimal;

/** Its link to the invoice fills {@link Invoice#lines}. */
@Row(table = "InvoiceLine")
@Coerces(to = InvoiceLine.class)
record InvoiceLineRow(
        @Identifier long invoiceLineId,
        @Identifier(Invoice.class) long invoiceId,
        @Identifier(Track.class) long trackId,
        @Field("price") BigDecimal unitPrice,
        long quantity) {}
