package dev.coax.benchmarks.migrate;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/** Plain JDBC on SQLite, for the peers. */
public final class Sqlite {
    private static final int READ_WRITE_CREATE_NO_MUTEX = 0x8006;

    private Sqlite() {}

    public interface Rows {
        void accept(ResultSet row) throws SQLException;
    }

    /** Connects with Coax's settings: foreign keys, its cache, a rollback journal and full synchronisation. */
    public static Connection open(Path file) throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + file + "?foreign_keys=true&jdbc.get_generated_keys=false"
                + "&cache_size=-65536&open_mode=" + READ_WRITE_CREATE_NO_MUTEX);
    }

    public static void run(Connection connection, String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    public static void each(Connection connection, String query, Rows rows) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            while (row.next()) {
                rows.accept(row);
            }
        }
    }

    /** Nearly twice as fast as {@code getString}. */
    @NullUnmarked
    public static String text(ResultSet row, int column) throws SQLException {
        byte[] bytes = row.getBytes(column);
        return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
    }

    static @Nullable Long longOrNull(ResultSet row, int column) throws SQLException {
        long value = row.getLong(column);
        return value == 0 && row.wasNull() ? null : value;
    }
}
