package dev.coax.benchmarks.migrate;

import dev.coax.jdbc.Database;
import dev.coax.migrate.Report;
import dev.coax.migrate.Result;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/** What is timed, each in a JVM of its own. */
enum Contender {
    JDBC,
    SPRING_BATCH,
    COAX,
    /** Coax again, into the target that it has just filled. */
    COAX_RERUN;

    /** Takes the names of a contender and a scenario, and the paths of a source and a target. */
    static void main(String[] arguments) throws SQLException {
        valueOf(arguments[0]).run(Scenario.named(arguments[1]), Path.of(arguments[2]), Path.of(arguments[3]));
    }

    void run(Scenario scenario, Path from, Path to) throws SQLException {
        if (this == COAX || this == COAX_RERUN) {
            try (Database source = Database.openSqliteReadOnly(from);
                    Database target = Database.openSqlite(to)) {
                Report report = scenario.coax(source, target).run();
                if (this == COAX_RERUN && report.count(Result.CREATED) + report.count(Result.UPDATED) > 0) {
                    throw new IllegalStateException("A rerun found changes:\n" + report);
                }
            }
            return;
        }
        try (Connection source = Sqlite.open(from);
                Connection target = Sqlite.open(to)) {
            if (this == JDBC) {
                target.setAutoCommit(false);
                scenario.jdbc(source, target);
                target.commit();
            } else {
                Steps steps = new Steps(source, target);
                steps.run(scenario.springBatch(steps));
            }
        }
    }
}
