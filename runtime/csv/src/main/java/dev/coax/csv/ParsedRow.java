package dev.coax.csv;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that is not blank.
 *
 * @param texts by their places in the file, the wanted cells that are neither null nor among the numbers
 * @param numbers the cells that are {@link Digits}, at the indexes that {@link Header#uses} gives
 * @param line counting from the start of its block
 * @param nameless the index of a filled cell that no property reads, where that is refused; or -1
 * @param suspect what tells whether it is a header or totals, if it starts as they might
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ParsedRow(
        @Nullable String[] texts,
        long[] numbers,
        int line,
        int count,
        int lastFilled,
        int nameless,
        @Nullable Suspect suspect) {
    record Suspect(List<String> filled, int quotedCount, boolean startsQuoted) {}
}
