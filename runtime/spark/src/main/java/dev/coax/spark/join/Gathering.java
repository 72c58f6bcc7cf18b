package dev.coax.spark.join;

import dev.coax.runtime.connect.PartialPull;
import dev.coax.spark.shuffle.Keyed;
import dev.coax.spark.shuffle.Lambdas;
import dev.coax.spark.shuffle.Limits;
import dev.coax.spark.shuffle.Numbered;
import dev.coax.spark.shuffle.Shuffles;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/**
 * Gathers in each partition some roots of a pull and all the messages that they lead to. Each level of links is one join of the
 * keys that the partitions want with the messages that have them.
 */
final class Gathering {
    /** Each level reads what the earlier ones have answered, so that is brought together now and then. */
    private static final int LEVELS_PER_MERGE = 8;

    private final Pulls<?> pulls;
    private final List<Numbered> tables;
    private final Shuffles shuffles;
    private final Map<Integer, Keyed<String, Filed>> indexes = new HashMap<>();

    private final Map<Integer, Keyed<String, Id>> ids = new HashMap<>();

    /** Makes an item, or none, of a message and one of its keys. */
    interface Filing<R> extends Serializable {
        @Nullable
        R of(@Nullable String id, Numbered.Line line);
    }

    /** A key, and the row that has it. */
    record Id(String id, long row) {}

    /** A message under one of its keys. */
    private record Filed(String key, Numbered.Line line) {}

    /** A key that a partition needs. */
    record Want(int lookup, String id, int partition) {
        String key() {
            return keyOf(lookup, id);
        }
    }

    /** A message on its way to a partition. */
    record Delivery(int lookup, Numbered.Line line, int partition, boolean isRoot) {}

    Gathering(Pulls<?> pulls, List<Numbered> tables, Shuffles shuffles) {
        this.pulls = pulls;
        this.tables = tables;
        this.shuffles = shuffles;
    }

    private static String keyOf(int lookup, String id) {
        return lookup + " " + id;
    }

    private Numbered tableOf(int lookup) {
        return tables.get(pulls.get().tableOf(lookup));
    }

    /** The roots, in order from partition to partition, and what they lead to. */
    JavaRDD<Delivery> run(Limits limits) {
        long perPartition = Math.max(1, Math.ceilDiv(tableOf(PartialPull.ROOTS).count(), shuffles.partitions()));
        JavaRDD<Delivery> roots = tableOf(PartialPull.ROOTS)
                .rows()
                .map(line -> new Delivery(PartialPull.ROOTS, line, partitionOf(line.number(), perPartition), true));
        List<JavaRDD<Delivery>> all = new ArrayList<>(List.of(roots));
        Map<Integer, Keyed<String, Want>> served = new HashMap<>();
        Set<Integer> repeating = Stream.concat(Stream.of(PartialPull.ROOTS), pulls.get().elementIds().stream())
                .filter(lookup -> repeats(lookup).count() > 0)
                .collect(Collectors.toSet());
        JavaRDD<Delivery> level = roots;
        for (int depth = 0; ; depth++) {
            JavaRDD<Want> wanted = wantsOf(level, repeating);
            Keyed<String, Want> wants = shuffles.by(
                    depth == 0 && repeating.contains(PartialPull.ROOTS)
                            ? wanted.union(namesakes(perPartition))
                            : wanted,
                    Want::key);
            List<Integer> lookups = wants
                    .items()
                    .mapPartitions(own ->
                            Lambdas.stream(own).map(Want::lookup).distinct().iterator())
                    .collect()
                    .stream()
                    .distinct()
                    .toList();
            if (!lookups.isEmpty()) {
                limits.check(depth + 1, "Pulling " + pulls.get().type().getSimpleName());
            }
            if ((depth + 1) % LEVELS_PER_MERGE == 0) {
                served.replaceAll((_, known) -> shuffles.by(known.items(), Want::key));
            }
            List<JavaRDD<Delivery>> leading = new ArrayList<>();
            for (int lookup : lookups) {
                all.add(serve(lookup, wants, served));
                if (pulls.get().leadsOn(lookup)
                        || repeating.contains(pulls.get().namesakesOf(lookup).orElse(-1))) {
                    leading.add(all.getLast());
                }
            }
            if (leading.isEmpty()) {
                break;
            }
            level = leading.stream().reduce(Lambdas::both).orElseThrow();
        }
        return shuffles.to(Lambdas.union(all), Delivery::partition);
    }

    private static int partitionOf(long row, long perPartition) {
        return (int) ((row - 1) / perPartition);
    }

    /** Where ids repeat, an element also wants its own, so that its partition notices. */
    private JavaRDD<Want> wantsOf(JavaRDD<Delivery> level, Set<Integer> repeating) {
        Pulls<?> own = pulls;
        return level.mapPartitions(all -> {
            PartialPull<?> pull = own.get();
            return Lambdas.<List<Delivery>, Want>expand(Lambdas.batches(all, 50_000), (batch, out) -> {
                Set<Want> wants = new HashSet<>();
                for (Delivery each : batch) {
                    Object message = each.line().message();
                    pull.forEachWanted(
                            each.lookup(), message, (id, lookup) -> wants.add(new Want(lookup, id, each.partition())));
                    int byId = pull.namesakesOf(each.lookup()).orElse(-1);
                    if (repeating.contains(byId)) {
                        pull.keysOf(byId, message)
                                .forEach(id -> wants.add(new Want(byId, Objects.requireNonNull(id), each.partition())));
                    }
                }
                wants.forEach(out);
            });
        });
    }

    /** Answers the wants of one lookup, but for those that an earlier level has answered. */
    private JavaRDD<Delivery> serve(int lookup, Keyed<String, Want> wants, Map<Integer, Keyed<String, Want>> served) {
        Keyed<String, Want> asked = new Keyed<>(wants.items().filter(want -> want.lookup() == lookup), Want::key);
        Keyed<String, Want> earlier = served.put(
                lookup, served.containsKey(lookup) ? served.get(lookup).and(asked) : asked);
        Keyed<String, Want> fresh = earlier == null
                ? asked
                : new Keyed<>(
                        asked.<Want, Want>join(earlier, (want, known, out) -> {
                            if (!known.contains(want)) {
                                out.accept(want);
                            }
                        }),
                        Want::key);
        return index(lookup)
                .join(
                        fresh,
                        (filed, matches, out) -> matches.stream()
                                .map(Want::partition)
                                .distinct()
                                .forEach(
                                        partition -> out.accept(new Delivery(lookup, filed.line(), partition, false))));
    }

    /** Has each root that repeats an id want that id, so that its partition notices. */
    private JavaRDD<Want> namesakes(long perPartition) {
        return repeats(PartialPull.ROOTS)
                .flatMap(same -> same.stream()
                        .map(each -> new Want(PartialPull.ROOTS, each.id(), partitionOf(each.row(), perPartition)))
                        .iterator());
    }

    /** For each key of a lookup that several rows have, those rows. */
    JavaRDD<List<Id>> repeats(int lookup) {
        return ids(lookup).groups((same, out) -> {
            if (same.size() > 1) {
                out.accept(same);
            }
        });
    }

    /** The keys of a lookup, without their messages. */
    Keyed<String, Id> ids(int lookup) {
        return ids.computeIfAbsent(
                lookup,
                _ -> shuffles.by(
                        withKeys(lookup, (id, line) -> id == null ? null : new Id(id, line.number())), Id::id));
    }

    private Keyed<String, Filed> index(int lookup) {
        return indexes.computeIfAbsent(
                lookup,
                _ -> shuffles.by(
                        withKeys(lookup, (id, line) -> id == null ? null : new Filed(keyOf(lookup, id), line)),
                        Filed::key));
    }

    /** What the function makes of each key of each message. */
    <R> JavaRDD<R> withKeys(int lookup, Filing<R> filing) {
        Pulls<?> own = pulls;
        return tableOf(lookup).rows().mapPartitions(all -> {
            PartialPull<?> pull = own.get();
            return Lambdas.<Numbered.Line, R>expand(all, (line, out) -> {
                for (String id : pull.keysOf(lookup, line.message())) {
                    Optional.ofNullable(filing.of(id, line)).ifPresent(out);
                }
            });
        });
    }
}
