package dev.coax.processor.search.rule;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import java.util.Optional;

/** Tier 2: the source is a target. Collections and arrays are still copied, so that the two share nothing mutable. */
final class SameRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Type source = attempt.source();
        if (!attempt.isFree(source, attempt.target()) || XmlRules.differ(source, attempt.target())) {
            return Optional.empty();
        }
        if (attempt.types().isContainer(source) && !attempt.types().isContainer(attempt.target())) {
            return Optional.of(Route.Chain.to(attempt.pair().nested(source, source, Hints.NONE)));
        }
        return ContainerRule.canCopy(attempt)
                ? new PresenceRule().apply(attempt).or(() -> new ContainerRule().apply(attempt))
                : Optional.of(new Route.Same());
    }
}
