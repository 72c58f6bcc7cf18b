package dev.coax.processor.search.rule;

import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tier 1, for a link: an id becomes the object that it names, or an object its id. */
final class LinkRule implements Rule {
    private static final Hints AS_ID = Hints.of(Hints.Mode.VERBATIM);

    @Override
    public Optional<Route> apply(Attempt attempt) {
        Hints.Linking link = attempt.hints().link();
        if (link == null) {
            return Optional.empty();
        }
        Hints rest = attempt.hints().withLink(null);
        List<Step> steps = new ArrayList<>();
        if (link.way() == Hints.Linking.Way.ID_TO_OBJECT) {
            Step.Follow follow =
                    new Step.Follow(link.type(), true, attempt.types().isContainer(attempt.source()));
            convert(attempt, attempt.source(), follow.input(), Hints.of(Hints.Mode.ID), steps);
            steps.add(follow);
            convert(attempt, follow.result(), attempt.target(), rest, steps);
            return Optional.of(new Route.Chain(List.copyOf(steps)));
        }
        Step.Follow follow = new Step.Follow(link.type(), false, attempt.types().isContainer(attempt.target()));
        if (link.way() == Hints.Linking.Way.OBJECT_TO_ID) {
            convert(attempt, attempt.source(), follow.input(), rest, steps);
            steps.add(follow);
        }
        if (link.parts() > 1) {
            steps.add(new Step.Part(link.part(), link.parts()));
        }
        convert(attempt, follow.result(), attempt.target(), AS_ID, steps);
        return Optional.of(steps.isEmpty() ? new Route.Same() : new Route.Chain(List.copyOf(steps)));
    }

    private static void convert(Attempt attempt, Type from, Type to, Hints hints, List<Step> steps) {
        boolean saysMore = hints.via() != null || !hints.options().isEmpty();
        boolean checksElements = to.parts().stream().anyMatch(part -> part.nullness() == Nullness.NON_NULL);
        if (saysMore || checksElements || !attempt.isFree(from, to)) {
            steps.add(new Step.Convert(attempt.pair().nested(from, to, hints)));
        }
    }
}
