package dev.coax.processor.search.edge;

import dev.coax.processor.model.plan.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches level by level, keeping up to two shortest ways to each state so that it can tell one from several. */
final class BreadthFirst {
    private BreadthFirst() {}

    record Move<S>(Step step, S to) {}

    private record Trail(@Nullable Trail before, Step step) {
        List<Step> steps() {
            Deque<Step> steps = new ArrayDeque<>();
            for (Trail trail = this; trail != null; trail = trail.before) {
                steps.addFirst(trail.step);
            }
            return List.copyOf(steps);
        }
    }

    static <S> Shortest search(
            S start, Function<S, List<Move<S>>> moves, Predicate<S> arrived, IntPredicate triesLength) {
        Set<S> seen = new HashSet<>(List.of(start));
        Map<S, List<Trail>> level = Map.of(start, List.of());
        for (int length = 1; !level.isEmpty() && triesLength.test(length); length++) {
            Map<S, List<Trail>> next = new LinkedHashMap<>();
            for (Map.Entry<S, List<Trail>> state : level.entrySet()) {
                for (Move<S> move : moves.apply(state.getKey())) {
                    if (!seen.contains(move.to())) {
                        extend(state.getValue(), move.step(), next.computeIfAbsent(move.to(), s -> new ArrayList<>()));
                    }
                }
                if (seen.size() + next.size() > Shortest.MOST_STATES) {
                    return new Shortest.TooMany();
                }
            }
            List<Trail> arrivals = new ArrayList<>();
            for (Map.Entry<S, List<Trail>> state : next.entrySet()) {
                if (arrived.test(state.getKey())) {
                    arrivals.addAll(state.getValue());
                }
            }
            if (!arrivals.isEmpty()) {
                return arrivals.size() == 1
                        ? new Shortest.One(arrivals.getFirst().steps())
                        : new Shortest.Two(
                                arrivals.getFirst().steps(), arrivals.get(1).steps());
            }
            seen.addAll(next.keySet());
            level = next;
        }
        return new Shortest.None();
    }

    private static void extend(List<Trail> trails, Step step, List<Trail> extended) {
        if (trails.isEmpty() && extended.size() < 2) {
            extended.add(new Trail(null, step));
        }
        for (int i = 0; i < trails.size() && extended.size() < 2; i++) {
            extended.add(new Trail(trails.get(i), step));
        }
    }
}
