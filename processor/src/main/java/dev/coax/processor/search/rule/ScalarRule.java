package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.scalar.ScalarOutcome;
import dev.coax.processor.search.scalar.Scalars;
import java.util.Optional;

/** Tier 6: a built-in conversion between scalars, in one step. */
final class ScalarRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        ScalarOutcome outcome =
                Scalars.find(attempt.source(), attempt.target(), attempt.hints().options());
        return switch (outcome) {
            case ScalarOutcome.Found found -> Optional.of(new Route.Scalar(found.call()));
            case ScalarOutcome.NeedsOption needs ->
                attempt.fail(Failure.ofRoute(Code.NO_ROUTE, "No route", "@Field(via = …) with a function of your own")
                        .because(needs.reason())
                        .withOption(needs.option()));
            case ScalarOutcome.BadOption bad ->
                attempt.fail(Failure.ofRoute(Code.BAD_OPTION, "@Field cannot be applied", bad.fix())
                        .because(bad.reason())
                        .at(attempt.hints().site()));
            case ScalarOutcome.None _ -> Optional.empty();
        };
    }
}
