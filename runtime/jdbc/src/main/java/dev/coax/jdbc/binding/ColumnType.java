package dev.coax.jdbc.binding;

/**
 * The Java type that carries a column's values to and from a binding. It need not be the column's type in the database:
 * the repository converts between the two, and checks that nothing is lost.
 */
public enum ColumnType {
    TEXT,
    LONG,
    DOUBLE,
    DECIMAL,
    BOOLEAN,
    BYTES,
    UUID,
    DATE,
    TIME,
    DATE_TIME,
    INSTANT,
    OFFSET_DATE_TIME
}
