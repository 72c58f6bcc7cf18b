package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.search.Attempt;
import java.util.Optional;

/** Tier 1, for {@code format} and {@code zone}: only a built-in conversion can honour them. */
final class FormatRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        if (attempt.hints().options().isEmpty()) {
            return Optional.empty();
        }
        return new ContainerRule()
                .apply(attempt)
                .or(() -> new ScalarRule().apply(attempt))
                .or(() -> attempt.follow(attempt.search().chains().best(attempt.pair())))
                .or(() -> attempt.fail(Failure.ofRoute(
                                Code.BAD_OPTION,
                                "A format or zone has no effect",
                                "remove it, or use it in a function named by via")
                        .because("no date or number is read, printed or placed in a zone here")
                        .at(attempt.hints().site())));
    }
}
