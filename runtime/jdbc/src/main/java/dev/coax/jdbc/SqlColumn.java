package dev.coax.jdbc;

/**
 * A column as the database has it.
 *
 * @param hasDefault whether the table declares a value for an insert that leaves the column out
 */
record SqlColumn(String name, Storage storage, boolean hasDefault, boolean isNotNull) {}
