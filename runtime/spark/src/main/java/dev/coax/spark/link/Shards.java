package dev.coax.spark.link;

import dev.coax.spark.encode.Packing;
import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Shuffles;
import dev.coax.warehouse.ConflictException;
import dev.coax.warehouse.engine.Parts;
import dev.coax.warehouse.engine.Shard;
import dev.coax.warehouse.part.Fault;
import dev.coax.warehouse.part.Piece;
import dev.coax.warehouse.part.Shape;
import dev.coax.warehouse.part.Standing;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;

/** The merged entities, a shard to each partition. A shard is merged anew for each use, from the records that it is sent. */
public final class Shards {
    /** How many entities' conflicts are brought to the driver. */
    private static final int MOST_IN_CONFLICT = 1_000;

    private final Warehouses warehouses;
    private final Shuffles shuffles;
    private final Keyed<Long, Piece> members;

    /** For each partition, at least the numbers of its own labels and of those that it links to. */
    private final JavaRDD<Edge> numbers;

    private final boolean isSound;

    /**
     * What a shard tells before its entities have numbers.
     *
     * @param foreign its labels whose numbers are in other partitions
     */
    @SuppressWarnings("ArrayRecordComponent") // Surveys are never compared.
    private record Survey(int partition, byte[] standings, long[] foreign, boolean isSound) implements Serializable {
        static Survey of(Parts parts, List<Piece> records, Shuffles shuffles, int partition) {
            Shard shard = parts.merge(records);
            long[] foreign = records.stream()
                    .flatMapToLong(
                            piece -> LongStream.concat(LongStream.of(piece.first()), LongStream.of(piece.leads())))
                    .filter(label -> label != Piece.NONE && shuffles.partitionOf(label) != partition)
                    .distinct()
                    .toArray();
            return new Survey(partition, Packing.TREES.pack(shard.standings()), foreign, shard.isSound());
        }
    }

    /** A label, and the partition that needs its number. */
    private record Need(long label, int partition, long number) {}

    /** How many conflicts an entity has. */
    private record Disputed(long label, long count) implements Comparable<Disputed>, Serializable {
        @Override
        public int compareTo(Disputed other) {
            return Long.compare(label, other.label);
        }
    }

    Shards(Warehouses warehouses, Shuffles shuffles, JavaRDD<Piece> linked) {
        this.warehouses = warehouses;
        this.shuffles = shuffles;
        List<Shape> shapes = warehouses.get().shapes();
        members = shuffles.by(linked, piece -> {
            Shape shape = shapes.get(piece.kind());
            return shape.isPairs() ? piece.leads()[shape.owner()] : piece.first();
        });
        JavaRDD<Survey> surveys = members.items()
                .mapPartitionsWithIndex(
                        (partition, all) -> List.of(Survey.of(
                                        warehouses.get(), Lambdas.stream(all).toList(), shuffles, partition))
                                .iterator(),
                        false)
                .persist(StorageLevel.MEMORY_AND_DISK());
        isSound = surveys.map(Survey::isSound).fold(true, Boolean::logicalAnd);
        Keyed<Long, Edge> ranking = new Ranking(shuffles, shapes)
                .of(surveys.flatMap(survey ->
                        Packing.TREES.<List<Standing>>read(survey.standings()).iterator()));
        if (shapes.stream().noneMatch(Shape::hasLinks)) {
            numbers = ranking.items();
            return;
        }
        JavaRDD<Need> needs = surveys.flatMap(survey -> LongStream.of(survey.foreign())
                .mapToObj(label -> new Need(label, survey.partition(), 0))
                .iterator());
        JavaRDD<Need> met = shuffles.by(needs, Need::label)
                .join(
                        ranking,
                        (need, found, out) ->
                                found.forEach(each -> out.accept(new Need(need.label(), need.partition(), each.to()))));
        numbers = Lambdas.both(
                ranking.items(), shuffles.to(met, Need::partition).map(need -> new Edge(need.label(), need.number())));
    }

    /** Whether there is no open conflict, and no entity lacks a value. */
    boolean isSound() {
        return isSound;
    }

    private static Shard shard(Parts parts, List<Piece> records, Iterator<Edge> numbers) {
        Map<Long, Long> byLabel = Lambdas.stream(numbers).collect(Collectors.toMap(Edge::from, Edge::to, (a, _) -> a));
        return parts.merge(records)
                .numbered(label -> Objects.requireNonNull(byLabel.get(label)).intValue());
    }

    /** What the function finds in each shard. */
    public <R> JavaRDD<R> read(Lambdas.Fn<Shard, Stream<R>> reader) {
        return all().flatMap(shard -> reader.apply(shard).iterator());
    }

    private JavaRDD<Shard> all() {
        Warehouses own = warehouses;
        return members.items()
                .zipPartitions(
                        numbers,
                        (records, found) -> List.of(
                                        shard(own.get(), Lambdas.stream(records).toList(), found))
                                .iterator());
    }

    /** Throws if there is a conflict that no policy settles. */
    void checkConflicts() {
        JavaRDD<Disputed> disputed = read(shard -> shard.conflicts().stream()
                .collect(Collectors.groupingBy(conflict -> shard.labelOf(conflict.entity()), Collectors.counting()))
                .entrySet()
                .stream()
                .map(entry -> new Disputed(entry.getKey(), entry.getValue())));
        long count = disputed.map(Disputed::count).fold(0L, Long::sum);
        if (count == 0) {
            return;
        }
        Set<Long> shown = disputed.takeOrdered(MOST_IN_CONFLICT).stream()
                .map(Disputed::label)
                .collect(Collectors.toSet());
        List<Piece> records =
                members.items().filter(piece -> shown.contains(piece.first())).collect();
        Set<Long> needed = records.stream()
                .flatMap(piece -> LongStream.of(piece.leads()).boxed())
                .collect(Collectors.toSet());
        List<Edge> known = numbers.filter(each -> shown.contains(each.from()) || needed.contains(each.from()))
                .collect();
        throw new ConflictException(
                shard(warehouses.get(), records, known.iterator()).conflicts(), count);
    }

    /** The faults of the records whose entities break a constraint. */
    JavaRDD<Fault> breaking(int rule, int kind, boolean mayFail) {
        Keyed<Long, Breaches.Breach> breaches =
                shuffles.by(Breaches.of(warehouses, rule, this::entities, mayFail), Breaches.Breach::id);
        if (breaches.items().count() == 0) {
            return JavaSparkContext.fromSparkContext(numbers.context()).emptyRDD();
        }
        JavaRDD<Breaches.Breach> labelled = shuffles.by(entities(kind), Piece::id)
                .join(
                        breaches,
                        (entity, found, out) ->
                                found.forEach(each -> out.accept(new Breaches.Breach(entity.first(), each.reason()))));
        return all().zipPartitions(
                        shuffles.by(labelled, Breaches.Breach::id).items(),
                        (shard, found) -> shard.next()
                                .breaking(
                                        rule,
                                        Lambdas.stream(found)
                                                .map(each -> Map.entry(each.id(), each.reason()))
                                                .toList())
                                .iterator());
    }

    private JavaRDD<Piece> entities(int kind) {
        return read(shard -> shard.entities(kind).stream());
    }
}
