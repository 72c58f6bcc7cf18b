package dev.coax.spark;

import dev.coax.runtime.Problem;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/**
 * A record that was left out, and why. Like every message, it shows no sensitive value.
 *
 * @param origin names the record
 * @param problems each as one line, with its place
 */
public record Reject(String origin, List<String> problems) implements Serializable {
    /** Copies the problems. */
    public Reject {
        problems = List.copyOf(problems);
    }

    static Reject of(String origin, List<Problem> problems) {
        return new Reject(origin, problems.stream().map(Problem::toString).toList());
    }

    static Dataset<Reject> all(SparkSession spark, JavaRDD<Reject> rejects) {
        return spark.createDataset(rejects.rdd(), Records.encoder(Reject.class));
    }
}
