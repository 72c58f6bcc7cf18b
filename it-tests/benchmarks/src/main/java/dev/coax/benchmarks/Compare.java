package dev.coax.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Times the contenders, and prints each beside the fastest peer. Every benchmark has the parameters {@code workload} and
 * {@code contender}, and a contender is a peer unless its name starts with {@code Coax} or {@code Floor}. Converters are
 * checked here to give equal results; the other benchmarks check that as they set up.
 */
public final class Compare {
    static final List<String> CONTENDERS = List.of("CoaxGoals", "CoaxStatic", "MapStructMapping");

    private Compare() {}

    public static void main(String[] jmhArguments) throws RunnerException, CommandLineOptionException {
        for (Workload workload : Workload.values()) {
            CONTENDERS.forEach(name -> workload.check(Mapping.named(name)));
        }
        var options = new OptionsBuilder()
                .parent(new CommandLineOptions(jmhArguments))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        Map<String, List<RunResult>> results = new Runner(options.build())
                .run().stream().collect(Collectors.groupingBy(Compare::work, TreeMap::new, Collectors.toList()));
        System.out.printf(
                Locale.ROOT,
                "%n%-44s %-18s %14s %14s %12s %10s%n",
                "workload",
                "contender",
                "fastest ns",
                "slowest ns",
                "bytes",
                "best peer / this");
        results.forEach(Compare::print);
    }

    private static void print(String workload, List<RunResult> runs) {
        double peer = runs.stream()
                .filter(run ->
                        !contender(run).startsWith("Coax") && !contender(run).startsWith("Floor"))
                .mapToDouble(Compare::fastest)
                .min()
                .orElse(Double.NaN);
        for (RunResult run : runs) {

            Result<?> bytes = run.getSecondaryResults().get("gc.alloc.rate.norm");
            // The profiler cannot tell what writing allocates from what making its inputs does.
            String allocated = bytes == null || run.getParams().getBenchmark().endsWith("write")
                    ? ""
                    : Long.toString(Math.round(bytes.getScore()));
            System.out.printf(
                    Locale.ROOT,
                    "%-44s %-18s %14.1f %14.1f %12s %10.2f%n",
                    workload,
                    contender(run),
                    fastest(run),
                    run.getPrimaryResult().getStatistics().getMax(),
                    allocated,
                    peer / fastest(run));
        }
    }

    // A shared host only ever slows an iteration down, and does so for seconds at a time.
    private static double fastest(RunResult run) {
        return run.getPrimaryResult().getStatistics().getMin();
    }

    private static String work(RunResult run) {
        String method = run.getParams().getBenchmark().replaceFirst(".*\\.(\\w+\\.\\w+)", "$1");
        return method + " " + run.getParams().getParam("workload");
    }

    private static String contender(RunResult run) {
        return run.getParams().getParam("contender");
    }
}
