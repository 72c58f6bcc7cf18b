package dev.coax.jdbc;

import dev.coax.runtime.row.ColumnType;

/**
 * A column as the database has it.
 *
 * @param hasDefault whether the table declares a value for an insert that leaves the column out
 * @param isForNumbers whether it is one of SQLite's that turns numerals into numbers, and is read as numbers
 */
record SqlColumn(String name, Storage storage, boolean hasDefault, boolean isNotNull, boolean isForNumbers) {
    SqlColumn(String name, Storage storage, boolean hasDefault, boolean isNotNull) {
        this(name, storage, hasDefault, isNotNull, false);
    }

    /** This column, for a property that is carried as this type. */
    SqlColumn readAs(ColumnType type) {
        return new SqlColumn(
                name,
                storage,
                hasDefault,
                isNotNull,
                storage.makesNumbers() && Number.class.isAssignableFrom(type.javaType()));
    }

    /** A column of a result that no table has. */
    static SqlColumn computed(Dialect dialect, Storage.Kind kind) {
        return new SqlColumn("", new Storage(dialect, kind, "", 0, 0), false, false);
    }
}
