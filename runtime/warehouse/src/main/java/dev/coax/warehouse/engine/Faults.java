package dev.coax.warehouse.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Unreadable;
import dev.coax.warehouse.Origin;
import dev.coax.warehouse.Rejected;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The bad records. Each either halts the landing or is rejected. */
final class Faults {
    /** A landing that will halt anyway stops at so many. */
    static final int MOST_BEFORE_HALT = 10_000;

    static final Problem TOO_MANY = new Problem("", null, "There are more bad records than these " + MOST_BEFORE_HALT);

    final boolean rejects;
    private final Places places;
    private final List<Rejected> unreadable = new ArrayList<>();
    private final Map<Integer, Set<Problem>> byMessage = new TreeMap<>();
    private final BitSet bad = new BitSet();
    private final Ints fresh = new Ints();

    Faults(Places places, boolean rejects) {
        this.places = places;
        this.rejects = rejects;
    }

    void add(int message, Problem problem) {
        if (!bad.get(message)) {
            haltIfMany();
            bad.set(message);
            fresh.add(message);
        }
        byMessage.computeIfAbsent(message, _ -> new LinkedHashSet<>()).add(problem);
    }

    void add(Intake<?> source, int ordinal, Unreadable record, boolean hidesPlace) {
        haltIfMany();
        String place = record.problems().stream()
                .flatMap(problem -> Stream.ofNullable(problem.origin()))
                .findFirst()
                .filter(_ -> !hidesPlace)
                .orElse("row " + ordinal);
        List<Problem> problems = record.problems().stream()
                .map(each -> source.hasSecrets ? new Problem(each.path(), null, each.reason()) : each)
                .toList();
        unreadable.add(rejected(new Origin(source.name, place), problems));
    }

    private void haltIfMany() {
        if (byMessage.size() + unreadable.size() >= MOST_BEFORE_HALT && !rejects) {
            throw halt(List.of(TOO_MANY));
        }
    }

    boolean isBad(int message) {
        return bad.get(message);
    }

    /** Whether there is a bad message that {@link #takeFresh} has not given. */
    boolean hasFresh() {
        return fresh.size() > 0;
    }

    int takeFresh() {
        return fresh.removeLast();
    }

    /** Throws if there is a bad record, unless those are rejected. */
    void check() {
        if (!rejects && !(byMessage.isEmpty() && unreadable.isEmpty())) {
            throw halt(List.of());
        }
    }

    /** These problems, and all that are known. */
    CoercionException halt(List<Problem> first) {
        return new CoercionException(Stream.concat(first.stream(), all().flatMap(each -> each.problems().stream()))
                .toList());
    }

    Stream<Rejected> all() {
        return Stream.concat(
                unreadable.stream(),
                byMessage.entrySet().stream().map(entry -> rejected(places.of(entry.getKey()), entry.getValue())));
    }

    void forEach(BiConsumer<Integer, Problem> action) {
        byMessage.forEach((message, problems) -> problems.forEach(problem -> action.accept(message, problem)));
    }

    static Rejected rejected(Origin origin, Collection<Problem> problems) {
        // A value that several parts read fails once for each, with a new cause.
        Set<Problem> seen = new HashSet<>();
        return new Rejected(
                origin,
                problems.stream()
                        .filter(each -> seen.add(new Problem(each.path(), each.value(), each.reason())))
                        .map(problem -> problem.in(origin.toString()))
                        .toList());
    }
}
