package dev.coax.sample.ubl;

import dev.coax.Field;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What is printed of an invoice.
 *
 * @param payable text, because many readers of JSON would round a number
 */
public record InvoiceSummary(
        String id,
        LocalDate issued,
        @Nullable String supplier,
        @Field("total.payableAmount") String payable,
        int lines) {}
