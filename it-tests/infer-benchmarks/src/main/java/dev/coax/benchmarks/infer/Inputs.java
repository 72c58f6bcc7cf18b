package dev.coax.benchmarks.infer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say what to infer from, and how often. */
final class Inputs {
    @Parameters(
            description = "events, readings, catalogue, or a JSON Lines file of objects; by default the first three")
    private List<String> names = Stream.of(Shape.values()).map(Shape::name).toList();

    @Option(names = "--megabytes", description = "the size of a generated input; 200 by default")
    private int megabytes = 200;

    @Option(names = "--rounds", description = "how often each contender runs; 8 by default")
    int rounds = 8;

    interface Use {
        void of(String name, Path file) throws Exception;
    }

    void forEach(Use use) throws Exception {
        Path generated = Files.createTempFile("coax", ".jsonl");
        try {
            for (String name : names) {
                Path file = Path.of(name).toAbsolutePath();
                if (!Files.isRegularFile(file)) {
                    file = generated;
                    Shape.valueOf(name.toUpperCase(Locale.ROOT)).write(file, megabytes * 1_000_000L);
                }
                use.of(name, file);
            }
        } finally {
            Files.delete(generated);
        }
    }
}
