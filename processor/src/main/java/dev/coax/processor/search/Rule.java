package dev.coax.processor.search;

import dev.coax.processor.model.plan.Route;
import java.util.Optional;

/** One way in which a pair may convert. */
public interface Rule {
    /** Decides the pair, with a route or a failure, or leaves it to the next rule. */
    Optional<Route> apply(Attempt attempt);
}
