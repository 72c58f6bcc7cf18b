package dev.coax.jdbc;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** Names databases and tables by where they are, in the same way however they were reached. */
final class Locations {
    private static final String SQLITE_MEMORY = "sqlite::memory:";
    private static final String H2_MEMORY = "h2:mem:";

    private Locations() {}

    static String of(Session session) {
        return of(session, "main");
    }

    static String of(Session session, SqlTable table) {
        // In SQLite a schema is a file, under whichever name it was attached.
        boolean hasSchema =
                session.dialect() != Dialect.SQLITE && !table.schema().isEmpty();
        return of(session, table.schema()) + ", table " + (hasSchema ? table.schema() + '.' : "") + table.name();
    }

    /** Whether other databases may have this location too. */
    static boolean isNameless(String location) {
        return location.equals(SQLITE_MEMORY) || location.equals(H2_MEMORY);
    }

    private static String of(Session session, String schema) {
        try {
            Connection connection = session.connection();
            return switch (session.dialect()) {
                case SQLITE -> {
                    String file = sqliteFile(connection, schema);
                    yield file.isEmpty() ? SQLITE_MEMORY : "sqlite:" + file;
                }
                case POSTGRESQL -> postgres(connection);
                case STANDARD -> standard(connection);
            };
        } catch (SQLException e) {
            throw session.readFailure("the location of the database", e);
        }
    }

    /** The real path of a SQLite database, or empty if it is in memory. This needs no lock. */
    static String sqliteFile(Connection connection, String schema) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet list = statement.executeQuery("PRAGMA database_list")) {
            while (list.next()) {
                if (schema.equals(list.getString("name"))) {
                    return list.getString("file");
                }
            }
            return "";
        }
    }

    private static String postgres(Connection connection) throws SQLException {
        // Its URL has credentials only in options.
        String url = connection.getMetaData().getURL().split("\\?", 2)[0];
        String hosts = url.contains("//") ? url.split("/", -1)[2] : "";
        return Arrays.stream(hosts.toLowerCase(Locale.ROOT).split(",", -1))
                .map(host -> host.replaceFirst("^(127\\.0\\.0\\.1|\\[::1]|)(?=:|$)", "localhost"))
                .map(host -> host.matches(".*:\\d+") ? host : host + ":5432")
                .sorted()
                .collect(Collectors.joining(",", "postgresql://", '/' + connection.getCatalog()));
    }

    private static String standard(Connection connection) throws SQLException {
        String url = Objects.requireNonNullElse(connection.getMetaData().getURL(), "");
        String address = new JdbcUrl(url).address().replaceFirst("^jdbc:", "");
        if (!address.startsWith("h2:")) {
            // Some drivers take the name of the database as an option.
            return connection.getCatalog() == null ? address : address + ", database " + connection.getCatalog();
        }
        if (address.matches("h2:(mem|tcp|ssl):.*")) {
            return address;
        }
        try (Statement statement = connection.createStatement();
                ResultSet path = statement.executeQuery("SELECT DATABASE_PATH()")) {
            return path.next() && path.getString(1) != null ? "h2:" + path.getString(1) : address;
        }
    }
}
