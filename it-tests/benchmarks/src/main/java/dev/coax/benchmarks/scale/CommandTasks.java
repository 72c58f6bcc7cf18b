package dev.coax.benchmarks.scale;

import dev.coax.benchmarks.Folders;
import dev.coax.benchmarks.Processes;
import dev.coax.benchmarks.Task;
import dev.coax.benchmarks.Turn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The commands of {@code coax.jar}, each from the start of its JVM to the end, beside a {@link BareRead}. */
final class CommandTasks {
    private final Path jar;

    /** Writes an input of some size. */
    private interface Input {
        void write(Path file, int size) throws Exception;
    }

    CommandTasks(Path jar) {
        this.jar = jar;
    }

    List<Task> all() {
        Input lines = (file, megabytes) -> Inputs.lines(file, megabytes, "");
        return List.of(
                task(
                        "infer",
                        200,
                        "MB",
                        "loans.jsonl",
                        lines,
                        size -> String.format(Locale.ROOT, "%,d items", Inputs.LINES * size)),
                new Task("diff", 100, "MB, twice", "floor", this::diff),
                new Task("merge", 100, "summaries", "floor", this::merge),
                generate("samples", 100, "MB", "loans.jsonl", lines, _ -> 5),
                generate("csv", 200_000, "rows", "loans.csv", Inputs::csv, _ -> 1),
                generate("database", 100, "tables", "tables.sqlite", Inputs::tables, size -> size),
                generate("openapi", 500, "schemas", "openapi.json", Inputs::openApi, size -> size));
    }

    private Task generate(String kind, int usual, String units, String file, Input input, IntUnaryOperator files) {
        return task("generate-" + kind, usual, units, file, input, size -> "Wrote " + files.applyAsInt(size) + " file");
    }

    private Task task(String name, int usual, String units, String file, Input input, IntFunction<String> says) {
        return new Task(name, usual, units, "floor", (isCoax, size, folder) -> {
            if (!isCoax) {
                return floor(folder, List.of(file));
            }
            input.write(folder.resolve(file), size);
            return coax(folder, 0, says.apply(size), List.of(name.replaceFirst("-.*", ""), file));
        });
    }

    private Turn diff(boolean isCoax, int megabytes, Path folder) throws Exception {
        if (!isCoax) {
            return floor(folder, List.of("old.jsonl", "new.jsonl"));
        }
        Inputs.lines(folder.resolve("old.jsonl"), megabytes, "");
        Inputs.lines(folder.resolve("new.jsonl"), megabytes, "\"branch\":7,");
        return coax(folder, 1, "1 change", List.of("diff", "old.jsonl", "new.jsonl"));
    }

    private Turn merge(boolean isCoax, int count, Path folder) throws Exception {
        List<String> days = Stream.iterate(0, day -> day + 1)
                .limit(count)
                .map(day -> day + ".summary")
                .toList();
        if (!isCoax) {
            return floor(folder, days);
        }
        Inputs.lines(folder.resolve("day.jsonl"), 1, "");
        coax(folder, 0, "", List.of("infer", "--format=summary", "--output=day", "day.jsonl"))
                .take();
        for (String day : days) {
            Files.copy(folder.resolve("day"), folder.resolve(day));
        }
        List<String> command = Stream.concat(Stream.of("merge"), days.stream()).toList();
        return coax(folder, 0, "\"count\":" + Inputs.LINES * count, command);
    }

    private Turn coax(Path folder, int status, String says, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(Processes.JAVA, "-jar", jar.toString()));
        command.addAll(arguments);
        Path output = folder.resolve("output");
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        return () -> {
            Folders.delete(folder.resolve("src"));
            double seconds = Processes.time(process, status);
            String said = Files.readString(output);
            Turn.require(says, said.contains(says) ? says : said);
            return seconds;
        };
    }

    private static Turn floor(Path folder, List<String> files) {
        String[] paths =
                files.stream().map(file -> folder.resolve(file).toString()).toArray(String[]::new);
        return () -> Processes.time(Processes.java(List.of(), BareRead.class, paths), 0);
    }
}
