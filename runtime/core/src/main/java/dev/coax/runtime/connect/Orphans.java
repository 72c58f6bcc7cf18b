package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Linking;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

    /** Looks under a type whose records were all read, then under its elements' types, and so on. */
    List<Problem> find(Class<?> root, Reading roots) {
        Set<Class<?>> met = new HashSet<>(Set.of(root));
        Deque<Map.Entry<Class<?>, Reading>> owners = new ArrayDeque<>(List.of(Map.entry(root, roots)));
        while (!owners.isEmpty()) {
            Map.Entry<Class<?>, Reading> owner = owners.remove();
            for (Relation relation : wiring.readsOf(owner.getKey()).relations) {
                if (relation instanceof Relation.Held held) {
                    Reading rows = check(held, owner.getKey(), owner.getValue());
                    if (held instanceof Relation.Inverse && met.add(held.target)) {
                        owners.add(Map.entry(held.target, rows));
                    }
                }
            }
        }
        return problems;
    }

    private Reading check(Relation.Held held, Class<?> owner, Reading owners) {
        Source source = held.rows(wiring);
        Reading reading = new Reading(source);
        try (Stream<?> messages = scans.all(source)) {
            messages.forEachOrdered(message -> {
                Reading.Row row = reading.next(message);
                Consumer<@Nullable String> report = ownerId -> {
                    if (problems.size() < MOST_REPORTED) {
                        problems.add(dangling(owner, ownerId)
                                .in(held.origin(row, wiring))
                                .at(source.naming.paths(held.ownerLink.properties())));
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
