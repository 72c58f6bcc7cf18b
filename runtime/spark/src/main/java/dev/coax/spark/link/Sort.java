package dev.coax.spark.link;

import dev.coax.spark.encode.Packing;
import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.engine.PartOrder;
import dev.coax.warehouse.part.Standing;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** Sorts the entities of each kind over all partitions, and tells each its place. */
final class Sort {
    private static final int SAMPLES_PER_PARTITION = 50;

    private Sort() {}

    /** An entity, and the packed cells that it is to be sorted by. Those that agree in all go by their labels. */
    @SuppressWarnings("ArrayRecordComponent") // It is compared as a Sortable.
    record Entrant(Standing standing, byte[] cells) implements Serializable {}

    /**
     * An entity in the order of its kind.
     *
     * @param place from 0
     * @param rank the first place of those that it is tied with
     */
    record Placed(Standing standing, int place, int rank) {}

    /** The entities by their labels, and how many are tied with the one before. */
    record Sorted(Keyed<Long, Placed> entities, long ties) {}

    private record Sortable(Entrant entrant, PartOrder order) {
        static final Comparator<Sortable> ORDER = Comparator.comparingInt(Sortable::kind)
                .thenComparing(Sortable::order)
                .thenComparingLong(each -> each.entrant.standing().label());

        Sortable(Entrant entrant) {
            this(entrant, new PartOrder(Packing.PACKER.read(entrant.cells())));
        }

        int kind() {
            return entrant.standing().kind();
        }
    }

    private record Addressed(int partition, Entrant entrant) {}

    /** Where the counting stands after some entity. */
    private record Count(@Nullable Entrant last, int place, int rank, long ties) implements Serializable {}

    /** The run of one kind in a partition, counted as if nothing came before it. */
    private record Run(int partition, Entrant first, Count end) implements Serializable {}

    static Sorted of(Shuffles shuffles, JavaRDD<Entrant> entrants) {
        JavaRDD<Entrant> kept = entrants.persist(StorageLevel.MEMORY_AND_DISK());
        List<Entrant> bounds = bounds(kept, shuffles.partitions());
        JavaRDD<Addressed> addressed = kept.mapPartitions(all -> {
            List<Sortable> own = bounds.stream().map(Sortable::new).toList();
            return Lambdas.stream(all)
                    .map(each -> {
                        int found = Collections.binarySearch(own, new Sortable(each), Sortable.ORDER);
                        return new Addressed(found < 0 ? ~found : found, each);
                    })
                    .iterator();
        });
        JavaRDD<Entrant> ranges = shuffles.to(addressed, Addressed::partition).map(Addressed::entrant);
        List<Run> runs = ranges.mapPartitionsWithIndex(Sort::runs, false).collect();
        kept.unpersist(false);
        Map<Integer, Count> starts = new HashMap<>();
        Count count = new Count(null, -1, -1, 0);
        for (Run run : runs) {
            starts.putIfAbsent(run.partition(), count);
            Count first =
                    next(count, count.last() == null ? null : new Sortable(count.last()), new Sortable(run.first()));
            Count end = run.end();
            count = new Count(
                    end.last(),
                    Math.addExact(first.place(), end.place()),
                    end.rank() == 0 ? first.rank() : first.place() + end.rank(),
                    first.ties() + end.ties());
        }
        JavaRDD<Placed> placed =
                ranges.mapPartitionsWithIndex((partition, all) -> place(all, starts.get(partition)), false);
        return new Sorted(shuffles.by(placed, each -> each.standing().label()), count.ties());
    }

    private static List<Entrant> bounds(JavaRDD<Entrant> entrants, int partitions) {
        long step = Math.max(1, entrants.count() / ((long) SAMPLES_PER_PARTITION * partitions));
        List<Entrant> sample = sorted(entrants.filter(each -> Math.unsignedMultiplyHigh(
                                        Shuffles.scramble(each.standing().label()), step)
                                == 0)
                        .collect()
                        .iterator())
                .stream()
                .map(Sortable::entrant)
                .toList();
        return IntStream.range(1, sample.isEmpty() ? 1 : partitions)
                .mapToObj(i -> sample.get((int) ((long) i * sample.size() / partitions)))
                .toList();
    }

    private static List<Sortable> sorted(Iterator<Entrant> entrants) {
        return Lambdas.stream(entrants)
                .map(Sortable::new)
                .sorted(Sortable.ORDER)
                .toList();
    }

    private static Count next(Count count, @Nullable Sortable last, Sortable each) {
        if (last == null || last.kind() != each.kind()) {
            return new Count(each.entrant(), 0, 0, count.ties());
        }
        return last.order().compareTo(each.order()) == 0
                ? new Count(each.entrant(), count.place() + 1, count.rank(), count.ties() + 1)
                : new Count(each.entrant(), count.place() + 1, count.place() + 1, count.ties());
    }

    private static Iterator<Run> runs(int partition, Iterator<Entrant> entrants) {
        List<Run> runs = new ArrayList<>();
        Sortable last = null;
        for (Sortable each : sorted(entrants)) {
            Run run = last != null && last.kind() == each.kind()
                    ? runs.removeLast()
                    : new Run(partition, each.entrant(), new Count(null, -1, -1, 0));
            runs.add(new Run(partition, run.first(), next(run.end(), last, each)));
            last = each;
        }
        return runs.iterator();
    }

    private static Iterator<Placed> place(Iterator<Entrant> entrants, @Nullable Count start) {
        List<Placed> placed = new ArrayList<>();
        Count count = start == null ? new Count(null, -1, -1, 0) : start;
        Sortable last = count.last() == null ? null : new Sortable(count.last());
        for (Sortable each : sorted(entrants)) {
            count = next(count, last, each);
            placed.add(new Placed(each.entrant().standing(), count.place(), count.rank()));
            last = each;
        }
        return placed.iterator();
    }
}
