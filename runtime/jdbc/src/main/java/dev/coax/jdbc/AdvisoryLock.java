package dev.coax.jdbc;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A lock of PostgreSQL's, which ends with the connection and ignores transactions. */
record AdvisoryLock(Session session, long key) implements Hold {
    // The server takes a moment to notice that a client was killed.
    private static final int ATTEMPTS = 10;
    private static final Duration PAUSE = Duration.ofMillis(50);
    private static final String GRANTED = """
            locktype = 'advisory' AND granted AND objsubid = 1 AND (classid::bigint << 32 | objid::bigint) = ?
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""";
    private static final String HOLDER = """
            SELECT concat('server process ', pid, ' of user ' || usename, ' from ' || host(client_addr),
                          ', connected ' || date_trunc('second', backend_start))
            FROM pg_locks LEFT JOIN pg_stat_activity USING (pid) WHERE
            """ + GRANTED;

    static AdvisoryLock take(Session session, long key) throws SQLException {
        for (int attempt = 1; ask(session, "SELECT 1 WHERE pg_try_advisory_lock(?)", key) == null; attempt++) {
            String holder = attempt < ATTEMPTS ? null : ask(session, HOLDER, key);
            if (holder != null) {
                throw new SQLException(Hold.heldBy(holder));
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        return new AdvisoryLock(session, key);
    }

    /** The schema that has the table, or else the one that would get it. */
    static String schemaOf(Session session, String table) throws SQLException {
        return String.valueOf(ask(session, """
                SELECT coalesce((SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
                                 WHERE c.oid = to_regclass(?)), current_schema())""", table));
    }

    @Override
    public boolean renew() throws SQLException {
        return ask(session, "SELECT 1 FROM pg_locks WHERE pid = pg_backend_pid() AND " + GRANTED, key) != null;
    }

    @Override
    public void release() throws SQLException {
        ask(session, "SELECT pg_advisory_unlock(?)", key);
    }

    private static @Nullable String ask(Session session, String sql, Object parameter) throws SQLException {
        try (PreparedStatement statement = session.connection().prepareStatement(sql)) {
            statement.setObject(1, parameter);
            ResultSet result = statement.executeQuery();
            return result.next() ? result.getString(1) : null;
        }
    }
}
