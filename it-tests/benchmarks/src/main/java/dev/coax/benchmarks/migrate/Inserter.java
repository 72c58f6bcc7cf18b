package dev.coax.benchmarks.migrate;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Fills an empty table, with many rows to a statement. */
public final class Inserter implements AutoCloseable {
    private static final int ROWS = 64;
    private static final int ROWS_PER_COMMIT = 1 << 18;

    private final Connection connection;
    private final String table;
    private final int width;
    private final @Nullable Object[] waiting;
    private final PreparedStatement full;
    private int cells;
    private long count;

    public Inserter(Connection connection, String table, int width) throws SQLException {
        this.connection = connection;
        this.table = table;
        this.width = width;
        waiting = new Object[ROWS * width];
        full = connection.prepareStatement(sql(table, width, ROWS));
    }

    static String sql(String table, int width, int rows) {
        String row = '(' + String.join(", ", Collections.nCopies(width, "?")) + ')';
        return "INSERT INTO " + table + " VALUES " + String.join(", ", Collections.nCopies(rows, row));
    }

    /** The id that SQLite would give the next row. */
    public long nextId() {
        return count + 1;
    }

    long count() {
        return count;
    }

    public void add(@Nullable Object... row) throws SQLException {
        System.arraycopy(row, 0, waiting, cells, width);
        cells += width;
        count++;
        if (cells == waiting.length) {
            send(full);
        }
        // In one transaction, written pages would crowd those of linked tables out of the cache.
        if (count % ROWS_PER_COMMIT == 0) {
            connection.commit();
        }
    }

    private void send(PreparedStatement statement) throws SQLException {
        for (int i = 0; i < cells; i++) {
            statement.setObject(i + 1, waiting[i]);
        }
        statement.executeUpdate();
        cells = 0;
    }

    @Override
    public void close() throws SQLException {
        full.close();
        if (cells > 0) {
            try (PreparedStatement rest = connection.prepareStatement(sql(table, width, cells / width))) {
                send(rest);
            }
        }
    }
}
