package dev.coax.cli.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.coax.cli.generate.schema.Marks;
import dev.coax.cli.generate.tables.CsvInputs;
import dev.coax.cli.io.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What messages are generated from. */
enum InputKind {
    JSON,
    CSV,
    JDBC,
    SCHEMA;

    private static final int START = 4096;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The kind of all these inputs. With none, it is JSON on standard input. */
    static InputKind of(List<String> inputs) {
        var kinds = inputs.stream().map(InputKind::of).distinct().sorted().toList();
        if (kinds.size() > 1) {
            throw new Failure("The inputs are of different kinds: "
                    + kinds
                    + ". Generate from each kind in turn, or name one with --from.");
        }
        return kinds.isEmpty() ? JSON : kinds.getFirst();
    }

    private static InputKind of(String input) {
        var name = input.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        if (name.startsWith("jdbc:")) {
            return JDBC;
        }
        if (CsvInputs.isCsv(input)) {
            return CSV;
        }
        if (name.endsWith(".yaml") || name.endsWith(".yml")) {
            return SCHEMA;
        }
        if (name.endsWith(".jsonl") || name.endsWith(".ndjson")) {
            return JSON;
        }
        var start = start(Path.of(input));
        if (start.startsWith("SQLite format 3\0")) {
            return JDBC;
        }
        return start.contains("{") && Marks.isSchema(Path.of(input)) ? SCHEMA : JSON;
    }

    /** Nothing for a pipe, which can be read only once. */
    private static String start(Path path) {
        if (!Files.isRegularFile(path)) {
            return "";
        }
        try (var in = Files.newInputStream(path)) {
            return new String(in.readNBytes(START), ISO_8859_1);
        } catch (IOException e) {
            throw new Failure("Cannot read " + path + ": " + e, e);
        }
    }
}
