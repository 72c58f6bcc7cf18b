package dev.coax.jdbc;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Inserts rows that all leave the same parts of their key to the database. */
final class Insert {
    private static final int ROWS_PER_STATEMENT = 64;
    private static final int MOST_PARAMETERS = 999;
    private static final int ROWS_PER_BATCH = 1024;

    private final Session session;
    private final List<SqlColumn> columns;
    private final int[] given;
    private final int[] generated;
    private final String[] generatedNames;
    private final String oneRow;
    private final int rowsPerStatement;
    private final String manyRows;

    Insert(Session session, SqlTable table, List<SqlColumn> columns, BitSet leftOut) {
        this.session = session;
        this.columns = columns;
        given = IntStream.range(0, columns.size()).filter(i -> !leftOut.get(i)).toArray();
        generated = leftOut.stream().toArray();
        generatedNames = leftOut.stream().mapToObj(i -> columns.get(i).name()).toArray(String[]::new);
        String values = given.length == 0
                ? " DEFAULT VALUES"
                : " (" + names(given) + ") VALUES " + Statements.marks(given.length);
        String returning = generated.length > 0 && isSqlite() ? " RETURNING " + names(generated) : "";
        oneRow = "INSERT INTO " + table.sql() + values + returning;
        rowsPerStatement = Math.max(1, Math.min(ROWS_PER_STATEMENT, MOST_PARAMETERS / columns.size()));
        manyRows = oneRow + (", " + Statements.marks(given.length)).repeat(rowsPerStatement - 1);
    }

    /** Inserts the rows in order, and puts the generated parts of their keys into them. */
    void run(Statements statements, List<@Nullable Object[]> rows) throws SQLException {
        for (int from = 0; from < rows.size(); from += ROWS_PER_BATCH) {
            List<@Nullable Object[]> batch = rows.subList(from, Math.min(rows.size(), from + ROWS_PER_BATCH));
            // No database promises the order of the keys of one statement, so those rows each get their own.
            if (generated.length == 0) {
                int whole = batch.size() - batch.size() % rowsPerStatement;
                if (whole > 0) {
                    runBatch(statements.prepare(manyRows), batch.subList(0, whole), rowsPerStatement);
                }
                if (whole < batch.size()) {
                    runBatch(statements.prepare(oneRow), batch.subList(whole, batch.size()), 1);
                }
            } else if (isSqlite()) {
                // Its driver has no keys for a batch: https://github.com/xerial/sqlite-jdbc/issues/1109
                PreparedStatement statement = statements.prepare(oneRow);
                for (int i = 0; i < batch.size(); i++) {
                    bind(statement, 0, batch.get(i));
                    readKeys(statement.executeQuery(), batch.subList(i, i + 1));
                }
            } else {
                PreparedStatement statement = statements.prepare(oneRow, generatedNames);
                runBatch(statement, batch, 1);
                readKeys(statement.getGeneratedKeys(), batch);
            }
        }
    }

    private void runBatch(PreparedStatement statement, List<@Nullable Object[]> rows, int rowsEach)
            throws SQLException {
        for (int i = 0; i < rows.size(); i++) {
            bind(statement, i % rowsEach * given.length, rows.get(i));
            if ((i + 1) % rowsEach == 0) {
                statement.addBatch();
            }
        }
        for (int count : statement.executeBatch()) {
            if (count < rowsEach && count != Statement.SUCCESS_NO_INFO) {
                throw RowFailure.skipped();
            }
        }
    }

    private void bind(PreparedStatement statement, int offset, @Nullable Object[] row) throws SQLException {
        for (int i = 0; i < given.length; i++) {
            Parameters.bind(
                    statement,
                    offset + i + 1,
                    row[given[i]],
                    columns.get(given[i]).storage());
        }
    }

    private void readKeys(ResultSet keys, List<@Nullable Object[]> rows) throws SQLException {
        try (keys) {
            for (@Nullable Object[] row : rows) {
                if (!keys.next()) {
                    throw RowFailure.skipped();
                }
                for (int i = 0; i < generated.length; i++) {
                    row[generated[i]] = CellReader.cell(
                            keys, i + 1, columns.get(generated[i]).storage());
                }
            }
            // SQLite checks foreign keys only when the statement runs to its end.
            if (keys.next()) {
                throw new SQLException("the database gave more keys than there are rows");
            }
        }
    }

    private String names(int[] indexes) {
        return Arrays.stream(indexes)
                .mapToObj(i -> session.quote(columns.get(i).name()))
                .collect(Collectors.joining(", "));
    }

    private boolean isSqlite() {
        return session.dialect() == Dialect.SQLITE;
    }
}
