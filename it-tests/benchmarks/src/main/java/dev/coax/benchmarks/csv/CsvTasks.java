package dev.coax.benchmarks.csv;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import java.nio.file.Files;
import java.nio.file.Path;

/** Parcels, at any size. */
public final class CsvTasks {
    public static final Task READ = new Task("csv-read", 25_000, "parcels", "Jackson", (isCoax, size, folder) -> {
        String contender = isCoax ? "Coax" : "Jackson";
        Table<?> table = Table.of("untuned", 2 * size);
        table.check("Coax", contender);
        Path file = Files.write(folder.resolve("parcels.csv"), table.bytes("Coax"));
        Turn.Results results = new Turn.Results(size);
        Shape.Pass pass = table.shape().reader(contender, () -> Files.newInputStream(file), false, results);
        return results.of(pass::run);
    });

    private CsvTasks() {}
}
