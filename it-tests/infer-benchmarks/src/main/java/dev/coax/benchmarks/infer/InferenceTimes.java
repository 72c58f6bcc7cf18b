package dev.coax.benchmarks.infer;

import dev.coax.benchmarks.infer.Race.Contender;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints the times of inference as a table. */
@Command(
        name = "run",
        mixinStandardHelpOptions = true,
        description = "Times inference beside Spark, DuckDB and a bare scan.")
public final class InferenceTimes implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    private InferenceTimes() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new InferenceTimes()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        int threads = Runtime.getRuntime().availableProcessors();
        System.out.println("| Input | Coax | Spark | Ratio | DuckDB | Ratio | Scan | Coax / scan | By label |");
        try (Peers peers = new Peers(threads)) {
            inputs.forEach((name, file) -> print(name, new Race(file, peers, threads).run(inputs.rounds)::get));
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
