package dev.coax.benchmarks.migrate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** One source, and the check that every run makes the same target of it. */
final class Trial {
    final Scenario scenario;
    final Path source;
    final Path target;

    private final long expectedRows;
    private final List<Long> expected = new ArrayList<>();

    Trial(Scenario scenario, int rows, Path folder) throws SQLException, IOException {
        this.scenario = scenario;
        source = folder.resolve("source.db");
        target = folder.resolve("target.db");
        Files.deleteIfExists(source);
        try (Connection connection = Sqlite.open(source)) {
            connection.setAutoCommit(false);
            expectedRows = scenario.fill(connection, rows);
            connection.commit();
        }
    }

    void prepare(Contender contender) throws SQLException, IOException {
        if (contender != Contender.COAX_RERUN) {
            Files.deleteIfExists(target);
            try (Connection connection = Sqlite.open(target)) {
                Sqlite.run(connection, scenario.targetSchema());
            }
        }
    }

    /** Compares sums of hashes, which do not depend on the order of rows or on their ids. */
    void check(Contender contender) throws SQLException {
        List<Long> sums = new ArrayList<>();
        long[] rows = {0};
        try (Connection connection = Sqlite.open(target)) {
            Sqlite.run(connection, "PRAGMA mmap_size = 2000000000");
            for (String query : scenario.contents()) {
                long[] sum = {0};
                Sqlite.each(connection, query, row -> {
                    rows[0]++;
                    sum[0] += new SplittableRandom(Arrays.hashCode(row.getBytes(1))).nextLong();
                });
                sums.add(sum[0]);
            }
        }
        if (expected.isEmpty()) {
            expected.addAll(sums);
        }
        if (rows[0] != expectedRows || !sums.equals(expected)) {
            throw new IllegalStateException(contender + " wrote " + rows[0] + " of " + expectedRows
                    + " rows, with the sums " + sums + " where the first run had " + expected);
        }
    }
}
