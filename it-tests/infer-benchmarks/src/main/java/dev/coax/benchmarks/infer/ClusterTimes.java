package dev.coax.benchmarks.infer;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import dev.coax.spark.SparkInference;
import dev.coax.spark.it.Cluster;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints the times of inference on a cluster as a table. */
@Command(
        name = "run",
        mixinStandardHelpOptions = true,
        description = "Times inference beside Spark's own, on two executors in JVMs of their own.")
public final class ClusterTimes implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    private ClusterTimes() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ClusterTimes()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        SparkSession spark = Cluster.forTiming();
        System.out.println("| Input | Coax | Spark | Ratio |");
        inputs.forEach((name, file) -> {
            Map<String, Double> seconds = race(spark, file, inputs.rounds);
            double coax = seconds.getOrDefault("Coax", Double.NaN);
            double peer = seconds.getOrDefault("Spark", Double.NaN);
            System.out.printf(Locale.ROOT, "| %s | %.3f | %.3f | %.2f |%n", name, coax, peer, peer / coax);
        });
        return 0;
    }

    /** Coax must give the summary of one machine, and Spark its top-level keys. */
    static Map<String, Double> race(SparkSession spark, Path file, int rounds) throws Exception {
        Inference inference = Inference.by(Equivalence.KIND);
        Summary summary = inference.of(List.of(file));
        Set<String> keys = Race.keys(summary.type());
        Map<String, Callable<Boolean>> runs = new LinkedHashMap<>();
        runs.put(
                "Coax",
                () -> SparkInference.of(inference)
                        .ofFiles(spark, file.toString())
                        .equals(summary));
        runs.put("Spark", () -> Peers.columns(spark, file).equals(keys));
        return Turns.fastest(runs, rounds);
    }
}
