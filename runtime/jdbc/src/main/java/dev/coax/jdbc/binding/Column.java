package dev.coax.jdbc.binding;

/**
 * One property of a row, and the column that holds it.
 *
 * @param name the column as the message writes it, which may differ from the real name in case and underscores
 */
public record Column(String property, String name, ColumnType type, boolean isKey, boolean isSensitive) {
    /** A column that is no part of the row's own id. */
    public static Column of(String property, String name, ColumnType type) {
        return new Column(property, name, type, false, false);
    }

    /** A column that is the row's own id, or a part of it. */
    public static Column key(String property, String name, ColumnType type) {
        return new Column(property, name, type, true, false);
    }

    /** This column, with its values left out of every message. */
    public Column sensitive() {
        return new Column(property, name, type, isKey, true);
    }
}
