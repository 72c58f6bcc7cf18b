package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.edge.Shortest;
import dev.coax.processor.search.structure.Structures;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Beside tier 7, for the whole result of a goal: a path of accessors, casts and declared edges. */
final class AccessorRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Declaration root = attempt.pair().root();
        if (root == null || !root.isGoal() || !attempt.types().isStructured(attempt.source())) {
            return Optional.empty();
        }
        // A long path is no rival to structure, and seeking one would walk the whole model for every goal.
        Shortest shortest = attempt.search()
                .chains()
                .accessorPath(
                        attempt.pair(),
                        attempt.shapes(),
                        root.method(),
                        () -> attempt.types().isContainer(attempt.target())
                                || Structures.share(attempt.search(), attempt.pair()) <= 0.5);
        List<Step> steps = shortest.steps();
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        // Any object could become a map, so the goal's name must be what asks for one of its own.
        boolean isNamed = attempt.types().isContainer(attempt.target())
                && steps.stream()
                        .anyMatch(step -> step instanceof Step.Read
                                && Spelling.fold(root.method()).endsWith(Spelling.fold(step.how())));
        if (!isNamed && Structures.share(attempt.search(), attempt.pair()) > 0.5) {
            return ambiguous(
                    attempt,
                    steps,
                    "by structure, from the properties of " + attempt.source(),
                    "@Field(\".\") for structure");
        }
        if (shortest instanceof Shortest.Two two) {
            return ambiguous(attempt, steps, Step.describe(attempt.source(), two.second()), "the other path");
        }
        return Optional.of(attempt.chain(steps));
    }

    private static Optional<Route> ambiguous(Attempt attempt, List<Step> steps, String other, String otherFix) {
        String path = steps.stream()
                .filter(Step.Read.class::isInstance)
                .map(Step::how)
                .collect(Collectors.joining("."));
        return attempt.fail(Failure.ofRoute(Code.AMBIGUOUS_ROUTE, "Two routes fit equally", otherFix)
                .because(Step.describe(attempt.source(), steps), other)
                .withOption("value = \"" + path + "\""));
    }
}
