package dev.coax.benchmarks.jdbc;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;

/** Sales, at any size. */
public final class JdbcTasks {
    public static final Task READ = new Task("table-pull", 20_000, "rows", "Jdbi", (isCoax, size, _) -> {
        JdbcRows table = new JdbcRows();
        table.contender = isCoax ? "Coax" : "Jdbi";
        table.rows = size;
        table.prepare();
        Turn.Results results = new Turn.Results(size);
        return results.of(() -> table.pass.run(results::accept));
    });

    private JdbcTasks() {}
}
