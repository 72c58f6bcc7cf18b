package dev.coax.jdbc;

import java.util.List;

/**
 * A table as the database has it.
 *
 * @param sql its qualified, quoted name
 * @param hasRowidKey whether the primary key is SQLite's own row number
 */
record SqlTable(
        String schema,
        String name,
        String sql,
        List<SqlColumn> columns,
        List<SqlColumn> primaryKey,
        boolean hasRowidKey) {}
