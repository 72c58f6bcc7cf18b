package dev.coax.runtime.row;

import dev.coax.runtime.convert.Counterparts;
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

    /** This layout, with every column but the key sensitive if the message's {@link Counterparts} have secrets. */
    public RowLayout guarding(Class<?> type) {
        return Counterparts.haveSecrets(type)
                ? new RowLayout(
                        message,
                        table,
                        columns.stream()
                                .map(column -> column.isKey() ? column : column.sensitive())
                                .toList())
                : this;
    }

    /** The layout with these columns. */
    public static RowLayout of(String message, String table, Column... columns) {
        return new RowLayout(message, table, List.of(columns));
    }
}
