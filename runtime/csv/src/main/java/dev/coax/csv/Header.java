package dev.coax.csv;

import dev.coax.runtime.row.RowProblems;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a file has each of a message's columns, and how it sets out its rows. */
final class Header {
    final char separator;
    final String lineEnd;

    /** The header's cells as they are in the file. */
    final List<String> names;

    /** For each of the message's columns, the index of its cell. */
    final int[] positions;

    /** For each cell, the index of the message's column. */
    final int[] columnAt;

    final Labels labels;

    /** The number of cells, without the nameless ones at the end. */
    final int width;

    final int quotedCount;

    /** Whether the file quotes cells that need no quotes, so that quotes may say nothing about a cell. */
    final boolean quotesAll;

    /** Whether a space follows each separator. */
    final boolean isSpaced;

    private Header(
            char separator,
            String lineEnd,
            List<String> names,
            int[] positions,
            @Nullable Cells row,
            boolean isSpaced) {
        this.separator = separator;
        this.lineEnd = lineEnd;
        this.names = names;
        this.positions = positions;
        this.isSpaced = isSpaced;
        columnAt = new int[names.size()];
        Arrays.fill(columnAt, Schema.UNKNOWN);
        for (int i = 0; i < positions.length; i++) {
            columnAt[positions[i]] = i;
        }
        labels = new Labels(names);
        width = row == null ? names.size() : row.lastFilled + 1;
        quotedCount = row == null ? 0 : row.quotedCount;
        quotesAll = quotedCount >= width && !names.stream().allMatch(this::needsQuotes);
    }

    /** The message's own columns, in order. */
    static Header declared(Schema<?> schema, char separator, String lineEnd) {
        String[] names = new String[schema.columns.length];
        int[] positions = new int[names.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = Formulas.guard(schema.columns[i].name());
            positions[i] = i;
        }
        return new Header(separator, lineEnd, Arrays.asList(names), positions, null, false);
    }

    static Header found(Cells row, String line, int[] positions, char separator, String lineEnd) {
        String[] names = new String[row.count];
        Arrays.setAll(names, row::text);
        boolean isSpaced = row.isSpaced && line.contains(separator + " ");
        return new Header(separator, lineEnd, Arrays.asList(names), positions, row, isSpaced);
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
                i -> Formulas.unguard(names.get(positions[i])).strip());
    }
}
