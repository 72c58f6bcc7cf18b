package dev.coax.jdbc;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A row that names the holder of a lock. One on this host holds it while its process runs. One elsewhere holds it for a
 * while after each renewal, and if it then loses the lock, its next renewal fails.
 */
final class Lease implements Hold {
    private static final Duration TERM = Duration.ofMinutes(10);
    private static final int PATIENCE_SECONDS = 2;
    private static final Set<String> LIVE_TOKENS = ConcurrentHashMap.newKeySet();

    private final Session session;
    private final String table;
    private final String id;
    private final String token = UUID.randomUUID().toString();

    private record Row(String token, Holder holder, long renewed) {
        boolean isLive() {
            if (holder.equals(Holder.SELF)) {
                return LIVE_TOKENS.contains(token);
            }
            return holder.isLocal() ? holder.isRunningHere() : Instant.now().isBefore(end());
        }

        Instant end() {
            return Instant.ofEpochMilli(renewed).plus(TERM);
        }

        @Override
        public String toString() {
            return holder + (holder.isLocal() ? "" : "; if that has died, its lease ends at " + end());
        }
    }

    private Lease(Session session, String table, UUID id) {
        this.session = session;
        this.table = table;
        this.id = id.toString();
    }

    static Lease take(Database database, String table, UUID id) throws SQLException {
        database.createTable(table, """
                lock_id CHAR(36) NOT NULL PRIMARY KEY, token CHAR(36) NOT NULL, host_name VARCHAR(255) NOT NULL,
                pid NUMERIC(19) NOT NULL, started NUMERIC(19) NOT NULL, renewed NUMERIC(19) NOT NULL""");
        Lease lease = new Lease(database.session(), table, id);
        LIVE_TOKENS.add(lease.token);
        try {
            return database.session().atomically(lease::take);
        } catch (SQLException e) {
            LIVE_TOKENS.remove(lease.token);
            // A lease that is being written blocks the statement, or fails it once it is committed.
            throw e instanceof SQLTimeoutException
                            || Failures.isAboutRow(database.session().dialect(), e)
                    ? new SQLException(Hold.heldBy("one whose transaction was still open"), e)
                    : e;
        }
    }

    private Lease take() throws SQLException {
        Row old = read().orElse(null);
        if (old != null) {
            if (old.isLive()) {
                throw new SQLException(Hold.heldBy(old.toString()));
            }
            update("DELETE FROM %s WHERE lock_id = ? AND token = ? AND renewed = ?", id, old.token(), old.renewed());
        }
        Holder self = Holder.SELF;
        update("INSERT INTO %s VALUES (?, ?, ?, ?, ?, ?)", id, token, self.host(), self.pid(), self.started(), now());
        return this;
    }

    @Override
    public boolean renew() throws SQLException {
        return update("UPDATE %s SET renewed = ? WHERE lock_id = ? AND token = ?", now(), id, token) == 1;
    }

    @Override
    public void release() throws SQLException {
        LIVE_TOKENS.remove(token);
        update("DELETE FROM %s WHERE lock_id = ? AND token = ?", id, token);
    }

    private Optional<Row> read() throws SQLException {
        String sql = "SELECT token, host_name, pid, started, renewed FROM %s WHERE lock_id = ?";
        return run(sql, List.of(id), statement -> {
            ResultSet row = statement.executeQuery();
            if (!row.next()) {
                return Optional.empty();
            }
            Holder holder = new Holder(row.getString(2), row.getLong(3), row.getLong(4));
            return Optional.of(new Row(row.getString(1), holder, row.getLong(5)));
        });
    }

    private int update(String sql, Object... parameters) throws SQLException {
        return run(sql, List.of(parameters), PreparedStatement::executeUpdate);
    }

    private interface Action<R> {
        R on(PreparedStatement statement) throws SQLException;
    }

    private <R> R run(String sql, List<Object> parameters, Action<R> action) throws SQLException {
        try (PreparedStatement statement = session.connection().prepareStatement(sql.replace("%s", table))) {
            Parameters.bind(statement, parameters);
            int usual = statement.getQueryTimeout();
            statement.setQueryTimeout(PATIENCE_SECONDS);
            try {
                return action.on(statement);
            } finally {
                // In H2 it is the whole connection's.
                statement.setQueryTimeout(usual);
            }
        }
    }

    private static long now() {
        return System.currentTimeMillis();
    }
}
