package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Some roots and all that they lead to, loaded level by level. Its objects become known to the connector together, or
 * not at all. It is used once, under the connector's lock.
 */
final class Chunk {
    final Wiring wiring;
    final Scans scans;

    /** Hears of each record that is about to be read because a link named it. */
    final Consumer<Pulled> onLinked;

    private final Map<Class<?>, Shelf> shelves = new LinkedHashMap<>();
    private final List<Requirement> requirements = new ArrayList<>();
    private final Findings findings = new Findings();
    private final List<Pulled> loaded = new ArrayList<>();

    private record Requirement(
            Pulled record, @Nullable String id, @Nullable Pulled holder, UnaryOperator<Problem> locate) {}

    Chunk(Wiring wiring, Scans scans) {
        this(wiring, scans, _ -> {});
    }

    Chunk(Wiring wiring, Scans scans, Consumer<Pulled> onLinked) {
        this.onLinked = onLinked;
        this.wiring = wiring;
        this.scans = scans;
    }

    /** The objects for these messages. */
    <T> List<T> convert(Class<T> type, List<Reading.Row> rows) {
        return remembering(build(type, rows));
    }

    /** As {@link #convert}, but the connector does not come to know the objects. */
    <T> List<T> build(Class<T> type, List<Reading.Row> rows) {
        Shelf shelf = shelf(type);
        return finish(
                type,
                rows.stream()
                        .map(row -> shelf.admit(row, null))
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** Once it has failed: for each of its messages, the problems of all that it leads to. */
    IdentityHashMap<Reading.Row, List<Problem>> problemsUnder(List<Reading.Row> rows) {
        return findings.under(rows, loaded);
    }

    /** The objects with these ids, in order. */
    <T> List<T> fetch(Class<T> type, List<String> ids) {
        Naming naming = wiring.readsOf(type).source.naming;
        List<Pulled> roots = new ArrayList<>(ids.size());
        for (String id : ids) {
            roots.add(require(type, id, null, problem -> problem.in(naming.name() + " " + id)));
        }
        return remembering(finish(type, roots));
    }

    /** For each of these holders, the objects that one relation leads to. */
    List<List<Object>> follow(Reads<?, ?> reads, Relation relation, List<String> holderIds) {
        List<Pulled> holders =
                holderIds.stream().map(id -> new Pulled(reads, id)).toList();
        relation.follow(holders, this);
        remembering(finish(reads.type, List.of()));
        return holders.stream()
                .map(holder ->
                        holder.targets.getFirst().stream().map(Pulled::object).toList())
                .toList();
    }

    /** How many records and join rows it has read. */
    int size() {
        return loaded.size() + requirements.size();
    }

    Shelf shelf(Class<?> type) {
        Shelf shelf = shelves.get(type);
        if (shelf == null) {
            shelf = new Shelf(this, wiring.readsOf(type), wiring.recordsOf(type));
            shelves.put(type, shelf);
        }
        return shelf;
    }

    /** Wants a record whose absence no converter would report. */
    Pulled require(Class<?> type, @Nullable String id, @Nullable Pulled holder, UnaryOperator<Problem> locate) {
        Pulled record = id == null
                ? new Pulled(wiring.readsOf(type), Keys.NONE)
                : shelf(type).want(id);
        requirements.add(new Requirement(record, id, holder, locate));
        return record;
    }

    /** Reports a problem that has its place, and the record that it stops, if any. */
    void report(Problem problem, @Nullable Pulled stopped) {
        findings.add(problem, stopped);
    }

    /** Reports a problem whose path is in the names of the record's message. */
    void report(Pulled record, Problem problem) {
        report(problem.in(record.origin()).at(record.reads.source.naming.path(problem.path())), record);
    }

    /** Gives up on a record before it is converted, if there are problems. */
    void reject(Pulled record, List<Problem> found) {
        for (Problem problem : found) {
            record.failed = true;
            record.rejected = true;
            report(record, problem);
        }
    }

    private <T> List<T> finish(Class<T> type, List<Pulled> roots) {
        load();
        for (Requirement required : requirements) {
            if (required.record().isMissing()) {
                report(
                        required.locate().apply(Orphans.dangling(required.record().reads.type, required.id())),
                        required.holder());
            }
        }
        Assembly assembly = new Assembly(this);
        assembly.build(loaded);
        Attempts.throwIfAny(findings.all);
        assembly.closeCycles();
        Attempts.throwIfAny(findings.all);
        return roots.stream().map(root -> type.cast(root.object())).toList();
    }

    private <T> List<T> remembering(List<T> objects) {
        for (Pulled record : loaded) {
            shelf(record.reads.type)
                    .records
                    .pulled(
                            record.object(),
                            record.key,
                            record.reads.source.naming.name(),
                            Objects.requireNonNull(record.row).position(),
                            Belonging.of(wiring, record.reads.source, record.message()));
        }
        return objects;
    }

    /** Follows every relation, and lists the records that have no object yet. */
    private void load() {
        while (true) {
            shelves.values().forEach(Shelf::fetch);
            List<List<Pulled>> level = shelves.values().stream()
                    .map(Shelf::takeArrived)
                    .filter(arrived -> !arrived.isEmpty())
                    .toList();
            if (level.isEmpty()) {
                return;
            }
            for (List<Pulled> ofOneType : level) {
                loaded.addAll(ofOneType);
                ofOneType.getFirst().reads.relations.forEach(relation -> relation.follow(ofOneType, this));
            }
        }
    }
}
