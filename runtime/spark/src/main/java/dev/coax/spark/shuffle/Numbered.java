package dev.coax.spark.shuffle;

import dev.coax.spark.encode.Packing;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;

/**
 * The messages of a table, packed and numbered from 1. Later steps know a message by its number, so a partition that is lost
 * must come back the same, which a checksum holds it to.
 *
 * @param bytes how many the messages take
 */
public record Numbered(JavaRDD<Line> rows, long count, long bytes) {
    /** A packed message, and its number. */
    @SuppressWarnings("ArrayRecordComponent") // Lines are never compared.
    public record Line(long number, byte[] bytes) implements Serializable {
        /** The message. */
        public Object message() {
            return Packing.PACKER.unpack(bytes);
        }
    }

    private record Tally(long count, long bytes, long checksum) implements Serializable {
        static Tally of(Iterator<byte[]> messages) {
            Checksum sum = new CRC32C();
            long count = 0;
            long bytes = 0;
            for (; messages.hasNext(); count++) {
                byte[] message = messages.next();
                sum.update(message);
                bytes += message.length;
            }
            return new Tally(count, bytes, sum.getValue());
        }
    }

    /** Reads the messages, and keeps them on the executors. */
    public static Numbered of(String table, JavaRDD<?> messages) {
        JavaRDD<byte[]> packed = messages.map(message -> {
                    if (message == null) {
                        throw new IllegalStateException(table + " gave null for a record");
                    }
                    return Packing.PACKER.pack(message);
                })
                .persist(StorageLevel.MEMORY_AND_DISK());
        JavaRDD<Tally> counted =
                packed.mapPartitions(all -> List.of(Tally.of(all)).iterator());
        Tally[] tallies = counted.collect().toArray(Tally[]::new);
        long[] starts = new long[tallies.length + 1];
        for (int i = 0; i < tallies.length; i++) {
            starts[i + 1] = starts[i] + tallies[i].count();
        }
        // The first pass fills the cache if it has been lost, so both see the same rows.
        JavaRDD<Integer> verified = counted.mapPartitionsWithIndex(
                (partition, tally) -> {
                    if (!tally.next().equals(tallies[partition])) {
                        throw new IllegalStateException(
                                "Partition " + partition + " of " + table
                                        + " was lost, and came back with other rows or in another order; sort it, or call checkpoint() on it");
                    }
                    return List.of(partition).iterator();
                },
                false);
        JavaRDD<Line> rows = verified.zipPartitions(packed, (partition, all) -> {
            long[] last = {starts[partition.next()]};
            return Lambdas.<byte[], Line>expand(all, (bytes, out) -> out.accept(new Line(++last[0], bytes)));
        });
        return new Numbered(
                rows,
                starts[tallies.length],
                Stream.of(tallies).mapToLong(Tally::bytes).sum());
    }
}
