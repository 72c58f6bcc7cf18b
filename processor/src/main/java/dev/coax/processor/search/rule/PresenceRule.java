package dev.coax.processor.search.rule;

import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import java.util.Optional;

/** The remaining rules always give a value, so one route serves a target whether or not it may be absent. */
final class PresenceRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Pair pair = attempt.pair();
        return pair.root() != null || pair.target().equals(pair.target().unmarked())
                ? Optional.empty()
                : Optional.of(
                        Route.Chain.to(pair.nested(pair.source(), pair.target().unmarked(), pair.hints())));
    }
}
