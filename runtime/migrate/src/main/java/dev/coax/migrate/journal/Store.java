package dev.coax.migrate.journal;

import dev.coax.jdbc.Database;
import dev.coax.jdbc.DatabaseLock;
import dev.coax.migrate.MigrationException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A log of numbered blocks under a name, in tables of a database. It shares the connection, and so the transaction, with
 * that database's other tables.
 */
public final class Store {
    private static final long FORMAT = 1;
    private static final String NAMES = "coax_journal";
    private static final String BLOCKS = "coax_journal_block";
    private static final String OF_NAME = " FROM " + BLOCKS + " WHERE journal_name = ?";
    private static final int LONGEST_NAME = 400;
    private static final int BLOCKS_AT_ONCE = 8;

    private final Database db;
    private final String name;
    private @Nullable DatabaseLock held;

    /** Takes the blocks that are read. */
    public interface Blocks {
        /** Takes one. It may use the database. */
        void accept(long number, byte[] block);
    }

    /** The right to write. */
    public interface Lock extends AutoCloseable {
        @Override
        void close();
    }

    private Store(Database db, String name) {
        this.db = db;
        this.name = name;
    }

    /** The log of this name, which need not exist. This writes nothing. */
    public static Store in(Database db, String name) {
        if (name.length() > LONGEST_NAME) {
            throw new MigrationException("The name of a journal may have at most " + LONGEST_NAME + " characters");
        }
        Store store = new Store(db, name);
        var _ = store.hasKnownFormat();
        return store;
    }

    /** The highest number of a block, or 0. */
    public long last() {
        Long last = db.hasTable(BLOCKS) ? number("SELECT max(block_number)" + OF_NAME) : null;
        return last == null ? 0 : last;
    }

    /** Reads the blocks after this number, in order. */
    public void read(long after, Blocks each) {
        if (!db.hasTable(BLOCKS)) {
            return;
        }
        for (Long first = firstAfter(after); first != null; first = firstAfter(first + BLOCKS_AT_ONCE - 1)) {
            // No result stays open while the consumer runs, because it may commit.
            for (Block block : between(first, first + BLOCKS_AT_ONCE - 1)) {
                each.accept(block.number(), block.content());
            }
        }
    }

    /** Keeps other runs from this name, or fails at once and says who has it. It creates the log if need be. */
    public Lock lock() {
        DatabaseLock lock = db.lock(NAMES, name);
        try {
            create();
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
        held = lock;
        return lock::close;
    }

    /** Adds a block: in the open transaction, or else durably. It fails if the number is taken or the lock is not held. */
    public void append(long number, byte[] block) {
        write("INSERT INTO " + BLOCKS + " (journal_name, block_number, content) VALUES (?, ?, ?)", number, block);
    }

    /** Removes the blocks up to this number, in the manner of {@link #append}. */
    void removeThrough(long number) {
        write("DELETE" + OF_NAME + " AND block_number <= ?", number);
    }

    private void create() {
        String product = db.withConnection("read the journal", Store::product);
        String key = "journal_name VARCHAR(" + LONGEST_NAME + ") NOT NULL";
        String number = product.equals("Oracle") ? "NUMBER(19)" : "BIGINT";
        String bytes = switch (product) {
            case "PostgreSQL" -> "BYTEA";
            case "H2" -> "VARBINARY";
            case "MySQL", "MariaDB" -> "LONGBLOB";
            case "Microsoft SQL Server" -> "VARBINARY(MAX)";
            default -> "BLOB";
        };
        db.createTable(NAMES, key + " PRIMARY KEY, format_version INTEGER NOT NULL");
        if (!hasKnownFormat()) {
            String insert = "INSERT INTO " + NAMES + " (journal_name, format_version) VALUES (?, ?)";
            run("create", insert, PreparedStatement::executeUpdate, FORMAT);
        }
        db.createTable(
                BLOCKS,
                key + ", block_number " + number + " NOT NULL, content " + bytes
                        + " NOT NULL, PRIMARY KEY (journal_name, block_number)");
    }

    /** Whether the log exists. It throws if that is in another format. */
    private boolean hasKnownFormat() {
        Long format =
                db.hasTable(NAMES) ? number("SELECT format_version FROM " + NAMES + " WHERE journal_name = ?") : null;
        if (format != null && format != FORMAT) {
            throw new MigrationException("The journal \"" + name + "\" in " + db.location() + " has format version "
                    + format + ", but this Coax knows only version " + FORMAT + ". Use the Coax that wrote it");
        }
        return format != null;
    }

    private void write(String sql, Object... parameters) {
        DatabaseLock lock = held;
        if (lock == null) {
            throw new MigrationException("The journal \"" + name + "\" cannot be written without its lock");
        }
        db.inTransaction(() -> {
            lock.confirm();
            run("write", sql, PreparedStatement::executeUpdate, parameters);
        });
        db.withConnection("write the journal", Store::flush);
    }

    // H2 returns from a commit before it has written anything.
    private static boolean flush(Connection connection) throws SQLException {
        if (!connection.getAutoCommit() || !product(connection).equals("H2")) {
            return false;
        }
        try (Statement statement = connection.createStatement()) {
            return statement.execute("CHECKPOINT SYNC");
        }
    }

    private static String product(Connection connection) throws SQLException {
        return connection.getMetaData().getDatabaseProductName();
    }

    private @Nullable Long firstAfter(long number) {
        return number("SELECT min(block_number)" + OF_NAME + " AND block_number > ?", number);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Block(long number, byte[] content) {}

    private List<Block> between(long first, long last) {
        String sql = "SELECT block_number, content" + OF_NAME + " AND block_number BETWEEN ? AND ? ORDER BY 1";
        Action<List<Block>> all = statement -> {
            List<Block> blocks = new ArrayList<>();
            for (ResultSet row = statement.executeQuery(); row.next(); ) {
                blocks.add(new Block(row.getLong(1), row.getBytes(2)));
            }
            return blocks;
        };
        return run("read", sql, all, first, last);
    }

    private @Nullable Long number(String sql, Object... parameters) {
        Action<Optional<Long>> first = statement -> {
            ResultSet row = statement.executeQuery();
            return row.next() && row.getObject(1) != null ? Optional.of(row.getLong(1)) : Optional.empty();
        };
        return run("read", sql, first, parameters).orElse(null);
    }

    private interface Action<R> {
        R on(PreparedStatement statement) throws SQLException;
    }

    /** Runs a statement whose first parameter is the name. */
    private <R> R run(String verb, String sql, Action<R> action, Object... parameters) {
        return db.withConnection(verb + " the journal \"" + name + '"', connection -> {
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                statement.setString(1, name);
                for (int i = 0; i < parameters.length; i++) {
                    statement.setObject(i + 2, parameters[i]);
                }
                return action.on(statement);
            }
        });
    }
}
