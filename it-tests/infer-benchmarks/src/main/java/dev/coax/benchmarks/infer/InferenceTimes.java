package dev.coax.benchmarks.infer;

import dev.coax.benchmarks.infer.Race.Contender;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the times of inference as a table. */
@Command(
        name = "run",
        mixinStandardHelpOptions = true,
        description = "Times inference beside Spark, DuckDB and a bare scan.")
public final class InferenceTimes implements Callable<Integer> {
    @Parameters(
            description = "events, readings, catalogue, or a JSON Lines file of objects; by default the first three")
    private List<String> inputs = Stream.of(Shape.values()).map(Shape::name).toList();

    @Option(names = "--megabytes", description = "the size of a generated input; 200 by default")
    private int megabytes = 200;

    @Option(names = "--rounds", description = "how often each contender runs; 8 by default")
    private int rounds = 8;

    private InferenceTimes() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new InferenceTimes()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        int threads = Runtime.getRuntime().availableProcessors();
        Path generated = Files.createTempFile("coax", ".jsonl");
        System.out.println("| Input | Coax | Spark | Ratio | DuckDB | Ratio | Scan | Coax / scan | By label |");
        try (Peers peers = new Peers(threads)) {
            for (String input : inputs) {
                Path file = Path.of(input);
                if (!Files.isRegularFile(file)) {
                    file = generated;
                    Shape.valueOf(input.toUpperCase(Locale.ROOT)).write(file, megabytes * 1_000_000L);
                }
                print(input, new Race(file, peers, threads).run(rounds)::get);
            }
        } finally {
            Files.delete(generated);
        }
        return 0;
    }

    private static void print(String input, Function<Contender, Double> seconds) {
        double coax = seconds.apply(Contender.KIND);
        double spark = seconds.apply(Contender.SPARK);
        double duckdb = seconds.apply(Contender.DUCKDB);
        double scan = seconds.apply(Contender.SCAN);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.3f | %.3f | %.2f | %.3f | %.2f | %.3f | %.2f | %.3f |%n",
                input,
                coax,
                spark,
                spark / coax,
                duckdb,
                duckdb / coax,
                scan,
                coax / scan,
                seconds.apply(Contender.LABEL));
    }
}
