package dev.coax.jdbc;

import java.sql.DatabaseMetaData;
import java.sql.SQLException;

/** The databases that need something other than plain JDBC. */
enum Dialect {
    SQLITE,
    POSTGRESQL,
    STANDARD;

    static Dialect of(DatabaseMetaData database) throws SQLException {
        return switch (database.getDatabaseProductName()) {
            case "SQLite" -> SQLITE;
            case "PostgreSQL" -> POSTGRESQL;
            default -> STANDARD;
        };
    }
}
