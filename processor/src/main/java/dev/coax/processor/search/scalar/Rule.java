package dev.coax.processor.search.scalar;

import dev.coax.processor.model.plan.ScalarOptions;
import java.util.function.Function;

/** How one pair of types converts: the options that it has a use for, and its answer once they are checked. */
record Rule(Options uses, Function<ScalarOptions, Answer> answer) {
    /** A call that takes no options. */
    static Rule plain(Class<?> owner, Scalar source, Scalar target) {
        return new Rule(Options.NONE, options -> Answer.Call.of(owner, source, target));
    }
}
