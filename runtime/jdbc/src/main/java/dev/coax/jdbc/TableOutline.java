package dev.coax.jdbc;

import dev.coax.runtime.row.ColumnType;
import java.util.List;

/**
 * A table or view, as far as a message for it needs to know.
 *
 * @param needsSchema whether its name alone finds another table, or none
 * @param remarks the database's comment on it, or no text
 * @param primaryKey the names of its key's columns, in the table's order
 * @param heirs the tables of its schema that inherit from it directly, whose rows it gives too; no partitions
 */
public record TableOutline(
        String schema,
        String name,
        boolean needsSchema,
        boolean isView,
        String remarks,
        List<Column> columns,
        List<String> primaryKey,
        List<ForeignKey> foreignKeys,
        List<String> heirs) {
    /**
     * One column.
     *
     * @param declared the database's name for its type
     * @param type what carries its values; on SQLite, those that it holds now
     * @param bits the size of an integer or a floating-point number, or 0
     * @param isNullable whether a {@code NULL} may be read from it
     * @param hasDefault whether the database gives a value where an insert gives none
     */
    public record Column(
            String name,
            String declared,
            ColumnType type,
            int bits,
            boolean isNullable,
            boolean hasDefault,
            Quirk quirk,
            String remarks) {}

    /** What keeps a column from being read and written as its declaration suggests. */
    public enum Quirk {
        NONE,
        /** The database computes it, and refuses any other value. */
        COMPUTED,
        /** It is read as text, and only {@code null} can be written. */
        READ_ONLY,
        /** It holds values that are not of its declared type. */
        RETYPED,
        /** It holds numbers among text, and would keep one that is written back as text. */
        NUMBERS_AS_TEXT,
        /** It holds values that no one type reads. */
        MIXED
    }

    /** Columns that refer to the same number of another table's, in the same order. */
    public record ForeignKey(List<String> columns, String schema, String table, List<String> targets) {}
}
