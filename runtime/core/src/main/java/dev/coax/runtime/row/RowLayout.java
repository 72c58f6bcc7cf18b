package dev.coax.runtime.row;

import java.util.List;

/**
 * The columns of a message. Readers and writers address them by their index here.
 *
 * @param message the simple name of the message's type
 * @param table the table's name, or empty for a row of a query or a file
 * @param columns the parts of a composite key come in the order of the id, but need not be adjacent
 */
public record RowLayout(String message, String table, List<Column> columns) {
    /** Checks that there is a column. */
    public RowLayout {
        columns = List.copyOf(columns);
        if (columns.isEmpty()) {
            throw new IllegalArgumentException(message + " has no columns");
        }
    }

    /** The layout with these columns. */
    public static RowLayout of(String message, String table, Column... columns) {
        return new RowLayout(message, table, List.of(columns));
    }
}
