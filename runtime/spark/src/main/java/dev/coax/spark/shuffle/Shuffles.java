package dev.coax.spark.shuffle;

import dev.coax.spark.encode.Packing;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * Sends items to partitions that are small enough to hold in memory. They travel in packed blocks, which costs far less than
 * Spark's default serializer does for each, and needs no setting.
 *
 * <p>The order within a partition differs from one attempt to the next, so nothing may depend on it.
 */
public record Shuffles(int partitions) implements Serializable {
    private static final long BYTES_PER_PARTITION = 16 << 20;
    private static final long ROWS_PER_PARTITION = 100_000;
    private static final int BLOCK = 5_000;

    /** Shuffles for work on these tables. */
    public static Shuffles of(List<Numbered> tables) {
        long byBytes = tables.stream().mapToLong(Numbered::bytes).sum() / BYTES_PER_PARTITION;
        long byRows = tables.stream().mapToLong(Numbered::count).sum() / ROWS_PER_PARTITION;
        int cores = tables.getFirst().rows().context().defaultParallelism();
        return new Shuffles(Math.toIntExact(Math.max(cores, Math.max(byBytes, byRows))));
    }

    /** Brings together the items with one key, whose {@code hashCode} must be the same in every JVM. */
    public <K, T> Keyed<K, T> by(JavaRDD<T> items, Lambdas.Fn<T, K> key) {
        return new Keyed<>(to(items, item -> partitionOf(key.apply(item))), key);
    }

    /** Sends each item to the partition that the function names. */
    public <T> JavaRDD<T> to(JavaRDD<T> items, Lambdas.Fn<T, Integer> partition) {
        return items.mapPartitionsToPair(all -> Lambdas.<List<T>, Tuple2<Integer, byte[]>>expand(
                        Lambdas.batches(all, BLOCK),
                        (batch, out) -> batch.stream()
                                .collect(Collectors.groupingBy(partition))
                                .forEach((target, block) ->
                                        out.accept(new Tuple2<>(target, Packing.TREES.pack(block))))))
                .partitionBy(new HashPartitioner(partitions))
                .flatMap(block -> Packing.TREES.<List<T>>read(block._2()).iterator());
    }

    /** The partition of a key. */
    public int partitionOf(Object key) {
        return (int) Math.unsignedMultiplyHigh(scramble(key.hashCode()), partitions);
    }

    /** A number that looks random, and is another for each value. */
    public static long scramble(long value) {
        long mixed = (value ^ value >>> 31) * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
    }
}
