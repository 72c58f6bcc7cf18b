package dev.coax.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;

import dev.coax.infer.Inference;
import dev.coax.infer.Spread;
import dev.coax.infer.Summary;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Runs an {@link Inference} on a cluster. Each task counts its share, and the counts merge in a tree. The summary and
 * the problems are those of one machine, however the input is partitioned.
 *
 * {@snippet :
 * Summary summary = SparkInference.of(Inference.by(Equivalence.KIND)).ofFiles(spark, "/data/events");
 * }
 *
 * <p>The first malformed value is thrown on the driver, as a {@link dev.coax.runtime.CoercionException}.
 */
public final class SparkInference {
    private final Spread spread;

    private SparkInference(Spread spread) {
        this.spread = spread;
    }

    /**
     * Takes the options of an inference, but for its threads and progress, which are Spark's to manage.
     *
     * @throws IllegalArgumentException if its equivalence is not serializable
     */
    public static SparkInference of(Inference inference) {
        return new SparkInference(new Spread(inference));
    }

    /**
     * Reads files, folders and globs on any of Hadoop's file systems. A folder stands for the files that
     * {@link Inference#filesIn} takes, which may also have the suffix of a Hadoop codec.
     *
     * @throws java.io.UncheckedIOException if a path matches nothing, or a folder has no such file
     */
    public Summary ofFiles(SparkSession spark, String... paths) {
        Configuration hadoop = spark.sessionState().newHadoopConf();
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        List<List<FileRange>> shares = FileRange.shares(
                new JsonListing(hadoop).of(List.of(paths)), spark.sessionState().conf(), context.defaultParallelism());
        Broadcast<SerializableConfiguration> shared = context.broadcast(new SerializableConfiguration(hadoop));
        Spread steps = spread;
        try {
            return conclude(context.parallelize(shares, Math.max(1, shares.size()))
                    .map(share -> steps.ofRanges(share.stream()
                            .map(range -> range.in(shared.value().value()))
                            .toList())));
        } finally {
            shared.unpersist();
        }
    }

    /** Reads each string by itself, as if it were a file. Problems number them from 1. A null holds no item. */
    public Summary ofDocuments(Dataset<String> documents) {
        // Spark holds strings as UTF-8, so these casts spare decoding and encoding them.
        return ofBytes(documents
                .toDF("json")
                .select(col("json").cast("string").cast("binary"))
                .as(Encoders.BINARY())
                .javaRDD()
                .map(bytes -> bytes == null ? new byte[0] : bytes));
    }

    /** Likewise, for an RDD. */
    public Summary ofDocuments(JavaRDD<String> documents) {
        return ofBytes(documents.map(text -> text == null ? new byte[0] : text.getBytes(UTF_8)));
    }

    private Summary ofBytes(JavaRDD<byte[]> documents) {
        Spread steps = spread;
        return conclude(documents.mapPartitionsWithIndex(
                (partition, each) -> List.of(steps.ofDocuments(partition, each)).iterator(), false));
    }

    private Summary conclude(JavaRDD<byte[]> results) {
        byte[] nothing = new byte[0];
        byte[] whole = results.treeAggregate(nothing, SparkInference::merge, SparkInference::merge);
        return spread.conclude(whole.length == 0 ? spread.ofRanges(List.of()) : whole);
    }

    private static byte[] merge(byte[] one, byte[] other) {
        return one.length == 0 ? other : other.length == 0 ? one : Spread.merge(one, other);
    }
}
