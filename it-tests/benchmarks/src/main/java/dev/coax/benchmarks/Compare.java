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

/** Checks that the contenders give equal results, times them, and prints each beside the fastest peer. */
public final class Compare {
    static final List<String> CONTENDERS = List.of("CoaxGoals", "CoaxStatic", "MapStructStable", "MapStructNext");

    private Compare() {}

    public static void main(String[] jmhArguments) throws RunnerException, CommandLineOptionException {
        for (Workload workload : Workload.values()) {
            CONTENDERS.forEach(name -> workload.check(Mapping.named(name)));
        }
        var options = new OptionsBuilder()
                .parent(new CommandLineOptions(jmhArguments))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        Map<Workload, List<RunResult>> results = new Runner(options.build())
                .run().stream()
                        .collect(Collectors.groupingBy(
                                run -> Workload.valueOf(run.getParams().getParam("workload")),
                                TreeMap::new,
                                Collectors.toList()));
        System.out.printf(
                Locale.ROOT,
                "%n%-17s %-16s %20s %8s %10s%n",
                "workload",
                "contender",
                "ns",
                "bytes",
                "best peer / this");
        results.forEach(Compare::print);
    }

    private static void print(Workload workload, List<RunResult> runs) {
        double peer = runs.stream()
                .filter(run -> !contender(run).startsWith("Coax"))
                .mapToDouble(run -> run.getPrimaryResult().getScore())
                .min()
                .orElse(Double.NaN);
        for (RunResult run : runs) {
            Result<?> time = run.getPrimaryResult();
            Result<?> bytes = run.getSecondaryResults().get("gc.alloc.rate.norm");
            // The profiler cannot tell what writing allocates from what making its inputs does.
            String allocated = bytes == null || run.getParams().getBenchmark().endsWith("write")
                    ? ""
                    : Long.toString(Math.round(bytes.getScore()));
            System.out.printf(
                    Locale.ROOT,
                    "%-17s %-16s %10.1f +- %6.1f %8s %10.2f%n",
                    workload,
                    contender(run),
                    time.getScore(),
                    time.getScoreError(),
                    allocated,
                    peer / time.getScore());
        }
    }

    private static String contender(RunResult run) {
        return run.getParams().getParam("contender");
    }
}
