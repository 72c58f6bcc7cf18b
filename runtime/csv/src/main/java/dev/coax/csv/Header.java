package dev.coax.csv;

import dev.coax.runtime.row.RowProblems;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a file has each of a message's columns, and how it sets out its rows. */
final class Header {
    static final int UNREAD = -2;
    static final int TEXT = -1;

    final char separator;
    final String lineEnd;

    /** The header's cells as they are in the file. */
    final List<String> names;

    /** For each of the message's columns, the index of its cell. */
    final int[] positions;

    /** For each cell, the index of the message's column. */
    final int[] columnAt;

    /** For each cell, {@link #UNREAD}, {@link #TEXT}, or its index among those that may be {@link Digits}. */
    final int[] uses;

    final int numberCount;
    final Labels labels;

    /** The number of cells, without the nameless ones at the end. */
    final int width;

    final int quotedCount;

    /** Whether the file quotes cells that need no quotes, so that quotes may say nothing about a cell. */
    final boolean quotesAll;

    /** Whether most names have spaces before them, which then are no part of any cell. */
    final boolean padsStarts;

    /** Likewise for spaces after them. */
    final boolean padsEnds;

    private Header(
            Schema<?> schema,
            char separator,
            String lineEnd,
            List<String> names,
            int[] positions,
            @Nullable Cells row,
            String line) {
        this.separator = separator;
        this.lineEnd = lineEnd;
        this.names = names;
        this.positions = positions;
        columnAt = new int[names.size()];
        Arrays.fill(columnAt, Schema.UNKNOWN);
        uses = new int[names.size()];
        Arrays.fill(uses, schema.options.refusesUnknown ? TEXT : UNREAD);
        int numbers = 0;
        for (int i = 0; i < positions.length; i++) {
            columnAt[positions[i]] = i;
            uses[positions[i]] = schema.takesDigits(i) ? numbers++ : TEXT;
        }
        numberCount = numbers;
        labels = new Labels(names);
        width = row == null
                ? names.size()
                : Math.max(row.lastFilled, Arrays.stream(positions).max().orElse(0)) + 1;
        quotedCount = row == null ? 0 : row.quotedCount;
        quotesAll = quotedCount >= width && !names.stream().allMatch(this::needsQuotes);
        padsStarts = row != null && isPadded(row, name -> name.startsWith(" "), line.contains(separator + " \""));
        padsEnds = row != null && isPadded(row, name -> name.endsWith(" "), line.contains("\" " + separator));
    }

    // The parser has dropped the spaces around quotes.
    private static boolean isPadded(Cells row, Predicate<String> hasSpace, boolean padsQuotes) {
        long padded = IntStream.rangeClosed(row.firstFilled, row.lastFilled)
                .filter(i -> row.isQuoted(i) ? padsQuotes : hasSpace.test(row.text(i)))
                .count();
        int separators = row.lastFilled - row.firstFilled;
        return separators > 0 && padded * 2 > separators;
    }

    /** The message's own columns, in order. */
    static Header declared(Schema<?> schema, char separator, String lineEnd) {
        String[] names = new String[schema.columns.length];
        int[] positions = new int[names.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = Formulas.guard(schema.columns[i].name());
            positions[i] = i;
        }
        return new Header(schema, separator, lineEnd, Arrays.asList(names), positions, null, "");
    }

    static Header found(Schema<?> schema, Cells row, String line, int[] positions, char separator, String lineEnd) {
        String[] names = new String[row.count];
        Arrays.setAll(names, row::text);
        return new Header(schema, separator, lineEnd, Arrays.asList(names), positions, row, line);
    }

    /** Whether FastCSV may quote this cell without being asked. */
    boolean needsQuotes(String cell) {
        return cell.startsWith("#") || cell.chars().anyMatch(c -> c == separator || c == '"' || c == '\r' || c == '\n');
    }

    /** Whether the row's quotes were chosen cell by cell, and so tell text from null. */
    boolean quotesTell(Cells row) {
        return !quotesAll || row.quotedCount < width;
    }

    RowProblems wording(Schema<?> schema) {
        return new RowProblems(
                schema.binding.layout(),
                i -> names.get(positions[i]).isBlank()
                        ? schema.columns[i].name()
                        : Formulas.unguard(names.get(positions[i])).strip());
    }
}
