package dev.coax.processor.model.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The route of every pair that has been asked for, and of every pair that those need. */
public final class Plan {
    private final Map<Pair, Planned<Route>> routes;
    private final Map<Pair, List<Pair>> needs = new HashMap<>();

    public Plan(Map<Pair, Planned<Route>> routes) {
        this.routes = routes;
    }

    public Route route(Pair pair) {
        return Objects.requireNonNull(routes.get(pair)).result();
    }

    /** The pairs that a pair's route needs. */
    public List<Pair> needs(Pair pair) {
        return needs.computeIfAbsent(pair, p -> route(p).pairs().toList());
    }

    public List<Failure> failures(Pair pair) {
        return Objects.requireNonNull(routes.get(pair)).failures();
    }

    /** These pairs and those that they need, as far as the test lets the walk go on, nearest first. */
    public Set<Pair> reachable(Stream<Pair> starts, Predicate<Pair> enter) {
        Set<Pair> seen = new LinkedHashSet<>();
        Deque<Pair> next = starts.collect(Collectors.toCollection(ArrayDeque::new));
        while (!next.isEmpty()) {
            Pair pair = next.remove();
            if (enter.test(pair) && seen.add(pair)) {
                next.addAll(needs(pair));
            }
        }
        return seen;
    }

    /** The step by which the pair may turn a present value into nothing, if it has one. */
    public Optional<Step> partialStep(Pair pair) {
        return stepsOf(pair).filter(Step::isPartial).findFirst();
    }

    /** The steps that the value itself takes, as opposed to its parts. */
    public Stream<Step> stepsOf(Pair pair) {
        if (!mayVanish(route(pair))) {
            return Stream.empty();
        }
        Set<Pair> seen = new HashSet<>();
        List<Step> steps = new ArrayList<>();
        Deque<Pair> next = new ArrayDeque<>(List.of(pair));
        while (!next.isEmpty()) {
            Pair current = next.remove();
            Route route = route(current);
            if (seen.add(current) && mayVanish(route)) {
                if (route instanceof Route.Chain chain) {
                    steps.addAll(chain.steps());
                }
                route.pairs().forEach(next::add);
            }
        }
        return steps.stream();
    }

    /** Whether a route of this kind can give {@code null} for a present value without a problem. */
    public static boolean mayVanish(Route route) {
        return route instanceof Route.Chain || route instanceof Route.Leaves || route instanceof Route.Whole;
    }
}
