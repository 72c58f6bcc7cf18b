package dev.coax.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A connection, with its transaction and its open cursors. */
final class Session {
    private final Connection connection;
    private final boolean owned;
    private final Dialect dialect;
    private final String quote;
    private final Set<Cursor> cursors = new LinkedHashSet<>();
    private final List<Runnable> rollbackActions = new ArrayList<>();
    private final JoinedWrites joinedWrites = new JoinedWrites();
    private boolean joined;
    private int depth;
    private boolean doomed;
    private boolean sensitive;
    private boolean closed;

    /** Work on the connection. */
    interface Work<R extends @Nullable Object> {
        R run() throws SQLException;
    }

    Session(Connection connection, boolean owned) throws SQLException {
        this.connection = connection;
        this.owned = owned;
        DatabaseMetaData database = connection.getMetaData();
        dialect = Dialect.of(database);
        quote = database.getIdentifierQuoteString();
    }

    Dialect dialect() {
        return dialect;
    }

    Connection connection() throws SQLException {
        if (closed) {
            throw new SQLException("the database is closed");
        }
        if (doomed) {
            throw new SQLException("an earlier failure ended the transaction, which can only be rolled back");
        }
        return connection;
    }

    String quote(String name) {
        return quote + name.replace(quote, quote + quote) + quote;
    }

    /** Runs the work in a transaction, or under a savepoint where one is open. */
    <R extends @Nullable Object> R atomically(Work<R> work) throws SQLException {
        Savepoint savepoint = null;
        if (connection().getAutoCommit()) {
            connection.setAutoCommit(false);
        } else {
            savepoint = connection.setSavepoint();
        }
        joined = depth == 0 ? savepoint != null : joined;
        int actions = rollbackActions.size();
        depth++;
        try {
            R result = work.run();
            if (savepoint == null) {
                connection().commit();
                connection.setAutoCommit(true);
            } else {
                connection().releaseSavepoint(savepoint);
            }
            return result;
        } catch (Throwable failure) {
            rollBack(savepoint, failure);
            revoke(actions, failure);
            throw failure;
        } finally {
            if (--depth == 0) {
                rollbackActions.clear();
                doomed = false;
            }
        }
    }

    private void rollBack(@Nullable Savepoint savepoint, Throwable failure) {
        try {
            if (savepoint == null) {
                abandonTransaction();
            } else {
                connection.rollback(savepoint);
                connection.releaseSavepoint(savepoint);
            }
            doomed = false;
        } catch (SQLException e) {
            failure.addSuppressed(e);
            doomed = true;
        }
    }

    private void abandonTransaction() throws SQLException {
        try {
            connection.rollback();
        } catch (SQLException e) {
            // SQLite says so when it has rolled back by itself. Elsewhere, turning auto-commit on might now commit.
            if (dialect != Dialect.SQLITE) {
                connection.close();
                throw e;
            }
        }
        connection.setAutoCommit(true);
    }

    private void revoke(int from, Throwable failure) {
        while (rollbackActions.size() > from) {
            try {
                rollbackActions.removeLast().run();
            } catch (RuntimeException e) {
                failure.addSuppressed(e);
            }
        }
    }

    void onRollback(Runnable action) {
        if (depth > 0) {
            rollbackActions.add(action);
        }
    }

    /** Whether the last work ran in a transaction that the connection's owner will end, unseen. */
    boolean isJoined() {
        return joined;
    }

    JoinedWrites joinedWrites() {
        return joinedWrites;
    }

    /** Whether the open transaction can no longer commit. */
    boolean isDoomed() {
        return doomed;
    }

    /** The open cursors, which add and remove themselves. */
    Set<Cursor> cursors() {
        return cursors;
    }

    /** From now on, failures may quote a sensitive value: even another table's trigger, or a commit, can. */
    void expectSensitiveValues() {
        sensitive = true;
    }

    /** Words the failure of work that {@link #atomically} has taken back. */
    DatabaseException failure(String action, SQLException cause) {
        // SQLite names columns, never values. An exception with no state is this class's own.
        boolean conceal = sensitive && dialect != Dialect.SQLITE && cause.getSQLState() != null;
        return conceal
                ? new DatabaseException("Cannot " + action + ": " + Failures.kind(cause))
                : new DatabaseException("Cannot " + action + ": " + Failures.message(cause), cause);
    }

    /**
     * Words the failure of a statement with no savepoint of its own. After one, PostgreSQL would answer a commit by
     * rolling back, in silence.
     */
    DatabaseException readFailure(String what, SQLException cause) {
        doomed |= depth > 0 && dialect == Dialect.POSTGRESQL && cause.getSQLState() != null;
        return failure("read " + what, cause);
    }

    void close() {
        try (Connection toClose = owned ? connection : null) {
            if (toClose == null || !toClose.isClosed()) {
                List.copyOf(cursors).forEach(Cursor::close);
            }
        } catch (SQLException e) {
            throw failure("close the database", e);
        } finally {
            closed = true;
        }
    }
}
