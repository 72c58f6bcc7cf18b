package dev.coax.benchmarks.migrate;

import dev.coax.jdbc.Database;
import dev.coax.migrate.Migration;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.springframework.batch.core.step.Step;

/** A source, a target, and each contender's way from one to the other. */
interface Scenario {
    static Scenario named(String name) {
        return switch (name) {
            case "shop" -> new Shop();
            case "desk" -> new Desk();
            default -> throw new IllegalArgumentException("The scenarios are shop and desk, not " + name);
        };
    }

    /** Creates a source with about this many rows, the same each time, and returns how many the target must get. */
    long fill(Connection source, int rows) throws SQLException;

    String targetSchema();

    /** Queries that give each row of the target once, with values of the linked rows in place of all ids. */
    List<String> contents();

    Migration coax(Database source, Database target);

    void jdbc(Connection source, Connection target) throws SQLException;

    List<Step> springBatch(Steps steps);
}
