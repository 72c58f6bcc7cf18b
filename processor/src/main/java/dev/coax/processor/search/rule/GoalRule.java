package dev.coax.processor.search.rule;

import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Tier 3: a goal for exactly this pair. */
final class GoalRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Pair pair = attempt.pair();
        Declaration root = pair.root();
        if (attempt.search().scopes().goalsFrom(pair.scope(), pair.source()).isEmpty()) {
            return Optional.empty();
        }
        // What a goal wraps in an Optional is a nested value to it, unless it has annotations of its own.
        boolean wrapping = root != null
                && isWrapped(root)
                && attempt.search().declarations().goals(root.owner()).contains(root);
        if ((root != null && !wrapping) || pair.hints().mode() == Hints.Mode.PAIRED || isBuiltIn(attempt)) {
            return Optional.empty();
        }
        List<Declaration> all = attempt.search().scopes().goalsFrom(pair.scope(), pair.source()).stream()
                .filter(goal -> Wrapper.written(goal.target())
                        .boxed()
                        .plain()
                        .equals(pair.target().boxed().plain()))
                .sorted(Comparator.comparing(Declaration::toString))
                .toList();
        List<Declaration> optional = all.stream()
                .filter(goal -> !wrapping
                        && pair.mayBeAbsent()
                        && Wrapper.wraps(goal.target())
                        && !Wrapper.wraps(goal.source()))
                .toList();
        List<Declaration> goals = optional.isEmpty()
                ? all.stream().filter(goal -> !isWrapped(goal)).toList()
                : optional;
        if (goals.size() > 1) {
            // The goal has a route of its own, so it need not choose between two others.
            return wrapping
                    ? Optional.empty()
                    : attempt.ambiguous("the goal " + goals.getFirst(), "the goal " + goals.get(1));
        }
        return goals.stream()
                .findFirst()
                .map(goal -> around(attempt, goal)
                        .orElseGet(() -> Route.Chain.to(ResultFieldRule.rootPair(
                                goal, attempt.search().scopes().calling(goal, pair.scope())))));
    }

    private static Optional<Route> around(Attempt attempt, Declaration goal) {
        return attempt.search()
                .declarations()
                .around(goal)
                .filter(function -> attempt.pair().root() == null)
                .flatMap(function -> function.applyTo(
                        attempt.source(), attempt.target(), attempt.search().subtyping()))
                .map(call -> attempt.chain(List.of(call)));
    }

    private static boolean isBuiltIn(Attempt attempt) {
        return attempt.hints().mode().isVerbatim()
                && !attempt.types().isStructured(attempt.source())
                && !attempt.types().isStructured(attempt.target());
    }

    static boolean isWrapped(Declaration goal) {
        return Wrapper.wraps(goal.source()) || Wrapper.wraps(goal.target());
    }
}
