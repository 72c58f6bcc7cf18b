package dev.coax.jdbc;

import dev.coax.runtime.row.RowBinding;
import dev.coax.runtime.row.RowLayout;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * One connection to a database, and the repositories over it.
 *
 * <p>A database and its repositories serve one thread at a time. They may be read and written while their streams are
 * open. Every method reports failure as a {@link DatabaseException}.
 */
public final class Database implements AutoCloseable {
    private final Session session;

    private Database(Session session) {
        this.session = session;
    }

    /** Connects to a JDBC URL. On SQLite, it creates a missing file and enforces foreign keys. */
    public static Database open(String url) {
        return new Database(Connections.open(url));
    }

    /** Opens a SQLite file as {@link #open} does, whatever characters its name holds. */
    public static Database openSqlite(Path file) {
        return new Database(Connections.openSqlite(file));
    }

    /** Opens a SQLite file that must exist, and never changes it. */
    public static Database openSqliteReadOnly(Path file) {
        return new Database(Connections.openSqliteReadOnly(file));
    }

    /** Takes one connection from the source, and gives it back on {@link #close}. */
    public static Database of(DataSource source) {
        return new Database(Connections.take(source));
    }

    /**
     * Works on the caller's connection, and leaves it open. While its auto-commit is off, the transaction is the
     * caller's: writes join it, and nothing here commits it or learns of its rollback.
     */
    public static Database of(Connection connection) {
        return new Database(Connections.borrow(connection));
    }

    /** The table or view that the binding names. It and its columns must exist now. */
    public <T> Table<T> table(RowBinding<T> binding) {
        RowLayout layout = binding.layout();
        if (layout.table().isEmpty()) {
            throw new IllegalArgumentException(
                    layout.message() + " names no table: give one in @Row(table = ...), or beside the binding");
        }
        return table(binding, layout.table());
    }

    /** Another table than the binding names. A dot is part of the name. */
    public <T> Table<T> table(RowBinding<T> binding, String table) {
        return new Table<>(session, binding, Catalog.find(session, null, table));
    }

    /** A table in the given schema, or in an attached SQLite database. */
    public <T> Table<T> table(RowBinding<T> binding, String schema, String table) {
        return new Table<>(session, binding, Catalog.find(session, schema, table));
    }

    /**
     * The rows of a query. It is checked now, and runs on each read.
     *
     * @param parameters one for each {@code ?}: text, numbers, booleans, bytes, UUIDs, dates and times of
     *     {@code java.time}, or {@code null}
     */
    public <T> Query<T> query(RowBinding<T> binding, String sql, @Nullable Object... parameters) {
        return new Query<>(session, binding, sql, Parameters.of(session.dialect(), parameters));
    }

    /** Runs statements separated by semicolons, such as a schema, all or none. H2 commits at any DDL. */
    public void execute(String script) {
        try {
            session.atomically(() -> {
                try (Statement statement = session.connection().createStatement()) {
                    // SQLite's driver runs a whole script only as an update; others refuse an update that gives rows.
                    return session.dialect() == Dialect.SQLITE
                            ? statement.executeUpdate(script) > 0
                            : statement.execute(script);
                }
            });
        } catch (SQLException e) {
            throw session.failure("run the script", e);
        }
    }

    /**
     * Runs the work and commits it, or rolls it back if it throws anything. A nested call joins the outer transaction:
     * it commits nothing, and if it throws, takes back only its own writes.
     */
    public <R extends @Nullable Object> R inTransaction(Supplier<R> work) {
        try {
            return session.atomically(work::get);
        } catch (SQLException e) {
            throw session.failure("complete the transaction", e);
        }
    }

    /** As {@link #inTransaction(Supplier)}, for work with no result. */
    public void inTransaction(Runnable work) {
        inTransaction(() -> {
            work.run();
            return true;
        });
    }

    /** Closes the streams that are still open, and the connection unless it is the caller's. */
    @Override
    public void close() {
        session.close();
    }
}
