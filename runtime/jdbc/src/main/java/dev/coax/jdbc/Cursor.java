package dev.coax.jdbc;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The rows of a running query, which outlives the commits that happen while it is read. */
final class Cursor implements AutoCloseable {
    private static final int PAGE = 1000;
    private static final String NO_SUCH_CURSOR = "34000";
    private static final AtomicLong NAMES = new AtomicLong();

    private final Session session;
    private final String name;
    private final String source;
    private final List<SqlColumn> columns;
    private final Queue<@Nullable Object[]> buffer = new ArrayDeque<>();
    private @Nullable PreparedStatement statement;
    private @Nullable ResultSet result;
    private @Nullable ReadAhead ahead;
    private int fetched;
    private @Nullable String declared;
    private @Nullable String endedBy;

    /** A cursor over the table or query {@code source}, which messages call {@code name}. */
    Cursor(Session session, String name, String source, List<SqlColumn> columns) {
        this.session = session;
        this.name = name;
        this.source = source;
        this.columns = columns;
    }

    void open(String sql, List<@Nullable Object> parameters) {
        session.cursors().add(this);
        try {
            if (session.dialect() == Dialect.POSTGRESQL) {
                declare(sql, parameters);
            } else {
                statement = session.connection().prepareStatement(sql);
                statement.setFetchSize(PAGE);
                Parameters.bind(statement, parameters);
                result = statement.executeQuery();
            }
        } catch (SQLException e) {
            throw fail(e);
        }
        session.onRollback(() -> {
            declared = null;
            end("the transaction that opened the stream was rolled back");
        });
    }

    // The driver's own fetch size needs a transaction that stays open, so no write could commit until the stream ends.
    private void declare(String sql, List<@Nullable Object> parameters) throws SQLException {
        String cursor = "coax_" + NAMES.incrementAndGet();
        try (PreparedStatement declare =
                session.connection().prepareStatement("DECLARE " + cursor + " NO SCROLL CURSOR WITH HOLD FOR " + sql)) {
            Parameters.bind(declare, parameters);
            declare.execute();
        }
        declared = cursor;
        statement = session.connection().prepareStatement("FETCH " + PAGE + " FROM " + cursor);
    }

    /** The next row, or {@code null} after the last. */
    @Nullable
    Object @Nullable [] next() {
        session.settle();
        if (endedBy != null) {
            throw new DatabaseException("Cannot read " + name + ": " + endedBy);
        }
        if (buffer.isEmpty()) {
            fetch();
        }
        return buffer.poll();
    }

    /** Reads the remaining rows now if they come from this table, so that rows added to it later are not among them. */
    void detachFrom(String table) {
        while (statement != null && source.equals(table)) {
            fetch();
        }
    }

    /** Reads the remaining rows now, before the rollback that this failure brings. */
    void detachBefore(Throwable failure) {
        try {
            detachFrom(source);
        } catch (DatabaseException e) {
            failure.addSuppressed(e);
        }
    }

    /** Waits until no other thread is reading for this cursor. None will until its next row is asked for. */
    void pause() {
        if (ahead != null) {
            ahead.await();
        }
    }

    private void fetch() {
        try {
            if (ahead != null) {
                if (!ahead.readInto(buffer)) {
                    release();
                }
            } else if (result != null) {
                if (result.next()) {
                    buffer.add(CellReader.row(result, columns));
                    if (++fetched == PAGE && session.canReadAhead()) {
                        ahead = new ReadAhead(result, columns);
                    }
                } else {
                    release();
                }
            } else if (statement != null) {
                try (ResultSet page = statement.executeQuery()) {
                    while (page.next()) {
                        buffer.add(CellReader.row(page, columns));
                    }
                }
                if (buffer.size() < PAGE) {
                    release();
                }
            }
        } catch (SQLException e) {
            throw fail(e);
        }
    }

    private DatabaseException fail(SQLException cause) {
        DatabaseException failure = session.readFailure(name, cause);
        try {
            end("the stream has failed");
        } catch (DatabaseException e) {
            failure.addSuppressed(e);
        }
        return failure;
    }

    @Override
    public void close() {
        end("the stream is closed");
    }

    private void end(String reason) {
        session.settle();
        if (endedBy == null) {
            endedBy = reason;
            buffer.clear();
            try {
                release();
            } catch (SQLException e) {
                throw session.failure("close the stream of " + name, e);
            }
        }
    }

    private void release() throws SQLException {
        pause();
        ahead = null;
        session.cursors().remove(this);
        PreparedStatement open = statement;
        String cursor = declared;
        statement = null;
        result = null;
        declared = null;
        if (open != null) {
            open.close();
        }
        if (cursor != null && !session.isDoomed()) {
            undeclare(cursor);
        }
    }

    // A rollback of the caller's own may have dropped the cursor, and asking for it must not spoil the next
    // transaction.
    private void undeclare(String cursor) throws SQLException {
        try {
            session.atomically(() -> session.execute("CLOSE " + cursor));
        } catch (SQLException e) {
            if (!NO_SUCH_CURSOR.equals(e.getSQLState())) {
                throw e;
            }
        }
    }
}
