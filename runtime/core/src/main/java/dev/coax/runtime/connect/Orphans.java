package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Linking;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the elements and join rows that a pull of every owner never met, because the owner they name is missing. */
final class Orphans {
    private static final int MOST_REPORTED = 1_000;

    private final Wiring wiring;
    private final Scans scans;

    private final List<Problem> problems = new ArrayList<>();

    Orphans(Wiring wiring, Scans scans) {
        this.wiring = wiring;
        this.scans = scans;
    }

    /** The problem of a link to a record that does not exist. */
    static Problem dangling(Class<?> target, @Nullable String id) {
        return new Problem("", id, id == null ? "is missing, but is required" : Linking.unknown(target));
    }

    /** The collections whose rows need an owner once a type is read whole: its own, then its elements', and so on. */
    static List<Relation.Held> under(Wiring wiring, Class<?> root) {
        List<Class<?>> owners = new ArrayList<>(List.of(root));
        List<Relation.Held> all = new ArrayList<>();
        for (int i = 0; i < owners.size(); i++) {
            for (Relation relation : wiring.readsOf(owners.get(i)).relations) {
                if (relation instanceof Relation.Held held) {
                    all.add(held);
                    if (held instanceof Relation.Inverse && !owners.contains(held.target)) {
                        owners.add(held.target);
                    }
                }
            }
        }
        return all;
    }

    /** Looks under a type whose records were all read. */
    List<Problem> find(Class<?> root, Reading roots) {
        Map<Class<?>, Reading> read = new HashMap<>(Map.of(root, roots));
        for (Relation.Held held : under(wiring, root)) {
            Reading rows = check(held, Objects.requireNonNull(read.get(held.ownerLink.owner())));
            if (held instanceof Relation.Inverse) {
                read.putIfAbsent(held.target, rows);
            }
        }
        return problems;
    }

    /** The problem of a row whose owner is missing. */
    static Problem orphan(Relation.Held held, Reading.Row row, @Nullable String ownerId, Wiring wiring) {
        return dangling(held.ownerLink.owner(), ownerId)
                .in(held.origin(row, wiring))
                .at(held.rows(wiring).naming.paths(held.ownerLink.properties()));
    }

    private Reading check(Relation.Held held, Reading owners) {
        Source source = held.rows(wiring);
        Reading reading = new Reading(source);
        try (Stream<?> messages = scans.all(source)) {
            messages.forEachOrdered(message -> {
                Reading.Row row = reading.next(message);
                Consumer<@Nullable String> report = ownerId -> {
                    if (problems.size() < MOST_REPORTED) {
                        problems.add(orphan(held, row, ownerId, wiring));
                    }
                };
                Set<String> ownerIds = held.ownerLink.ownerIds(row.message());
                ownerIds.stream().filter(id -> !owners.saw(id)).forEach(report);
                // An element may do without an owner; a join row may not.
                if (ownerIds.isEmpty() && held instanceof Relation.Joined) {
                    report.accept(null);
                }
            });
        }
        return reading;
    }
}
