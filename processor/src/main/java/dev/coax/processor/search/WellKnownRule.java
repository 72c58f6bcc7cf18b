package dev.coax.processor.search;

import dev.coax.processor.model.plan.Route;
import java.util.Optional;

/** Tier 6, for the value types of protobuf and JAXB. */
final class WellKnownRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        return Optional.empty();
    }
}
