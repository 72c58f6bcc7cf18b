package dev.coax.jdbc;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The ways to come by a connection. */
final class Connections {
    private static final int CACHE_KILOBYTES = 64 << 10;
    private static final int READ_ONLY = 0x1;
    private static final int READ_WRITE_CREATE = 0x6;
    // SQLite's driver already lets only one thread at a time into a connection.
    private static final int NO_MUTEX = 0x8000;

    private Connections() {}

    static Session open(String url) {
        return open(url, new JdbcUrl(url).isSqlite() ? sqliteOptions(url) : new Properties(), false);
    }

    static Session openReadOnly(String url, @Nullable String password) {
        Properties options = new JdbcUrl(url).isSqlite() ? readOnlySqliteOptions() : new Properties();
        if (password != null && options.isEmpty()) {
            options.setProperty("password", password);
        }
        // Otherwise PostgreSQL's driver enforces it only inside transactions.
        if (url.startsWith("jdbc:postgresql:")) {
            options.setProperty("readOnlyMode", "always");
        }
        return open(url, options, true);
    }

    private static Session open(String url, Properties options, boolean isReadOnly) {
        JdbcUrl address = new JdbcUrl(url);
        try {
            return own(() -> {
                        Connection connection = DriverManager.getConnection(url, options);
                        if (isReadOnly) {
                            connection.setReadOnly(true);
                        }
                        return connection;
                    })
                    .allowingThreads();
        } catch (SQLException e) {
            throw cannotOpen(
                    address.shown(),
                    address.redact(Failures.message(e)) + holders(e, url),
                    address.hasHiddenParts() ? null : e);
        }
    }

    static Session openSqlite(Path file) {
        return openFile(file, sqliteOptions(""));
    }

    static Session openSqliteReadOnly(Path file) {
        if (Files.notExists(file)) {
            throw cannotOpen(file.toString(), "there is no such file", null);
        }
        return openFile(file, readOnlySqliteOptions());
    }

    private static Properties readOnlySqliteOptions() {
        Properties options = sqliteOptions("");
        options.setProperty("open_mode", Integer.toString(READ_ONLY | NO_MUTEX));
        return options;
    }

    static Session take(DataSource source) {
        try {
            return own(source::getConnection);
        } catch (SQLException e) {
            // The source's URL is out of reach, but its driver may quote it.
            String message = Failures.message(e);
            int start = message.indexOf("jdbc:");
            throw start < 0
                    ? cannotOpen("the data source", message, e)
                    : cannotOpen("the data source", new JdbcUrl(message.substring(start)).redact(message), null);
        }
    }

    static Session borrow(Connection connection) {
        try {
            return start(connection, null);
        } catch (SQLException e) {
            throw cannotOpen("the connection", Failures.message(e), e);
        }
    }

    private static Session openFile(Path file, Properties options) {
        if (Files.isDirectory(file)) {
            throw cannotOpen(file.toString(), "it is a folder", null);
        }

        String url = "jdbc:sqlite:" + file.toUri();
        try {
            return own(() -> DriverManager.getConnection(url, options)).allowingThreads();
        } catch (SQLException e) {
            throw cannotOpen(file.toString(), Failures.message(e) + holders(e, url), e);
        }
    }

    // Without its options, which may read the file, a connection opens even while that is locked.
    private static String holders(SQLException failure, String url) {
        if (!Failures.isSqliteBusy(failure)) {
            return "";
        }
        try (Connection plain = DriverManager.getConnection(url.split("\\?", 2)[0])) {
            return LockFile.holders(failure, plain);
        } catch (SQLException _) {
            return "";
        }
    }

    private static Properties sqliteOptions(String url) {
        Properties options = new Properties();
        options.setProperty("foreign_keys", "true");
        // Spares a query after each insert: https://github.com/xerial/sqlite-jdbc/issues/1135
        options.setProperty("jdbc.get_generated_keys", "false");
        // The driver would let these two win over the URL's own.
        String given = url.toLowerCase(Locale.ROOT);
        if (!given.contains("cache_size=")) {
            // With the usual 2 MB, each check of a foreign key into a large table reads a page from the file.
            options.setProperty("cache_size", "-" + CACHE_KILOBYTES);
        }
        if (!given.contains("open_mode=")) {
            options.setProperty("open_mode", Integer.toString(READ_WRITE_CREATE | NO_MUTEX));
        }
        return options;
    }

    private static Session own(Session.Work<Connection> source) throws SQLException {
        Connection connection = source.run();
        try {
            connection.setAutoCommit(true);
            return start(connection, source);
        } catch (SQLException e) {
            try (connection) {
                throw e;
            }
        }
    }

    private static Session start(Connection connection, Session.@Nullable Work<Connection> source) throws SQLException {
        Session session = new Session(connection, source);
        if (session.dialect() == Dialect.SQLITE) {
            // SQLite opens any file, and looks into it only when asked.
            try (Statement statement = connection.createStatement()) {
                statement.execute("SELECT 1 FROM sqlite_master LIMIT 1");
                // It takes a file of one byte for an empty database, and would write over it.
                if (new File(Locations.sqliteFile(connection, "main")).length() == 1) {
                    throw new SQLException("file is not a database");
                }
            }
        }
        return session;
    }

    private static DatabaseException cannotOpen(String what, String why, @Nullable SQLException cause) {
        return new DatabaseException("Cannot open " + what + ": " + why, cause);
    }
}
