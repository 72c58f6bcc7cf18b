package dev.coax.processor.search.rule;

import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.search.Attempt;
import java.util.List;
import java.util.Optional;

/** An {@code Optional} inside another: a flow takes off one layer, and this the next. */
final class OptionalRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        if (!Wrapper.wraps(attempt.source()) && !Wrapper.wraps(attempt.target())) {
            return Optional.empty();
        }
        Flow inner = attempt.flow(attempt.source(), attempt.target(), attempt.hints());
        return Optional.of(new Route.Whole(new Value.Read(List.of(), inner)));
    }
}
