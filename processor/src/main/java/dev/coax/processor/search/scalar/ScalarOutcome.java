package dev.coax.processor.search.scalar;

import dev.coax.processor.model.plan.ScalarCall;

/** What the table of built-in conversions says of one pair of types. */
public sealed interface ScalarOutcome {
    /** The pair converts by this call. */
    record Found(ScalarCall call) implements ScalarOutcome {}

    /** The table has nothing for the pair, whatever the options. */
    record None() implements ScalarOutcome {}

    /** The pair needs an option that was not given, such as a zone. */
    record NeedsOption(String reason, String option) implements ScalarOutcome {}

    /** An option is malformed, does not suit the pair, or would have no effect. */
    record BadOption(String reason, String fix) implements ScalarOutcome {}
}
