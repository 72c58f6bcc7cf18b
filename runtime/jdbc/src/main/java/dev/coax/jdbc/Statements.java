package dev.coax.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** The prepared statements of one call or transaction, each prepared once. */
final class Statements implements AutoCloseable {
    private final Session session;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Statements(Session session) {
        this.session = session;
    }

    /** The statement for this SQL, which gives the named columns as its generated keys. */
    PreparedStatement prepare(String sql, String... generated) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            Connection connection = session.connection();
            statement = generated.length == 0
                    ? connection.prepareStatement(sql)
                    : connection.prepareStatement(sql, generated);
            prepared.put(sql, statement);
        }
        return statement;
    }

    /** Starts afresh. After a failure, a statement may keep its batch, or be closed by SQLite's driver. */
    void reset() throws SQLException {
        for (PreparedStatement statement : prepared.values()) {
            statement.close();
        }
        prepared.clear();
    }

    /** A list of parameters, such as {@code (?, ?)}. */
    static String marks(int count) {
        return '(' + repeat("?", ", ", count) + ')';
    }

    static String repeat(String sql, String separator, int count) {
        return String.join(separator, Collections.nCopies(count, sql));
    }

    @Override
    public void close() throws SQLException {
        reset();
    }
}
