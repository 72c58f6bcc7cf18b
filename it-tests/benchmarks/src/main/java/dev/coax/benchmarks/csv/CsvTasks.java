package dev.coax.benchmarks.csv;

import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Parcels, at any size. */
public final class CsvTasks {
    private static final int USUAL = 25_000;

    public static final Task READ = task("csv-read", CsvTasks::read);
    public static final Task WRITE = task("csv-write", CsvTasks::write);

    private interface Setup {
        Turn prepare(Table<?> table, String contender, Path folder) throws Exception;
    }

    private CsvTasks() {}

    private static Task task(String name, Setup setup) {
        return new Task(name, USUAL, "parcels", "Jackson or univocity", (isCoax, size, folder) -> {
            Table<?> table = Table.of("untuned", 2 * size);
            return isCoax
                    ? setup.prepare(table, "Coax", folder)
                    : Turn.faster(setup.prepare(table, "Jackson", folder), setup.prepare(table, "Univocity", folder));
        });
    }

    private static Turn read(Table<?> table, String contender, Path folder) throws Exception {
        table.check("Coax", contender);
        Path file = Files.write(folder.resolve("parcels.csv"), table.bytes("Coax"));
        Turn.Results results = new Turn.Results(table.rows().size());
        Shape.Pass pass = table.shape().reader(contender, () -> Files.newInputStream(file), false, results);
        return results.of(pass::run);
    }

    private static Turn write(Table<?> table, String contender, Path folder) throws Exception {
        table.check(contender, "Coax");
        Consumer<OutputStream> writer = table.writer(contender);
        return () -> Turn.time(() -> writer.accept(OutputStream.nullOutputStream()));
    }
}
