package dev.coax.processor.search.rule;

import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import java.util.Optional;

/** One way in which a pair may convert. */
interface Rule {
    /** Decides the pair, with a route or a failure, or leaves it to the next rule. */
    Optional<Route> apply(Attempt attempt);
}
