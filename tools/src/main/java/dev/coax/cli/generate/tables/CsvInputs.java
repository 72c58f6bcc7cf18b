package dev.coax.cli.generate.tables;

import dev.coax.cli.io.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns the command's inputs into files that can be read more than once. Closing it removes its copies of pipes. */
public final class CsvInputs implements AutoCloseable {
    private static final String CSV = "(?is).*\\.[ct]sv(\\.gz)?";
    private static final String JSON = "(?is).*\\.(json|jsonl|ndjson)(\\.gz)?";

    private final List<Input> inputs = new ArrayList<>();
    private final List<Path> copies = new ArrayList<>();

    /**
     * One file.
     *
     * @param path where its bytes are
     * @param name what the user knows it as
     */
    record Input(Path path, Path name) {}

    CsvInputs() {}

    /** Whether this is the name of a CSV file, or a folder that has such files and none of JSON. */
    public static boolean isCsv(String input) {
        Path path = Path.of(input);
        return Files.isDirectory(path)
                ? !filesIn(path, CSV).isEmpty() && filesIn(path, JSON).isEmpty()
                : input.matches(CSV);
    }

    /** Adds a file, a folder, a named pipe or, for a dash, standard input. */
    void add(String input, InputStream standardInput) {
        Path path = Path.of(input);
        try {
            if (input.equals("-")) {
                copy(standardInput, Path.of("input.csv"));
            } else if (Files.isDirectory(path)) {
                List<Path> files = filesIn(path, CSV);
                if (files.isEmpty()) {
                    throw new Failure("Cannot read " + path + ": it has no .csv or .tsv file");
                }
                files.forEach(file -> inputs.add(new Input(file, file)));
            } else if (Files.exists(path) && !Files.isRegularFile(path)) {
                try (InputStream pipe = Files.newInputStream(path)) {
                    copy(pipe, path);
                }
            } else {
                inputs.add(new Input(path, path));
            }
        } catch (IOException e) {
            throw new Failure("Cannot keep a copy of " + input + ", to read it more than once: " + e, e);
        }
    }

    /** Each file once, since a second reading would repeat its ids. */
    List<Input> all() {
        return inputs.stream().distinct().toList();
    }

    /** A message about the files, with the names that the user knows. */
    String renamed(String message) {
        String text = message;
        for (Input input : inputs) {
            text = text.replace(input.path.toString(), input.name.toString());
        }
        return text;
    }

    @Override
    public void close() {
        for (Path copy : copies) {
            try {
                Files.delete(copy);
            } catch (IOException e) {
                throw new Failure("Cannot remove the copy of an input: " + e, e);
            }
        }
    }

    private void copy(InputStream in, Path name) throws IOException {
        Path copy = Files.createTempFile("coax", ".csv");
        copies.add(copy);
        try (OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
        inputs.add(new Input(copy, name));
    }

    private static List<Path> filesIn(Path folder, String pattern) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && file.toString().matches(pattern)
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new Failure("Cannot read " + folder + ": " + e.getMessage(), e);
        }
    }
}
