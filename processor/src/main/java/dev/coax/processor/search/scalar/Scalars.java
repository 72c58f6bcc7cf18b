package dev.coax.processor.search.scalar;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.runtime.scalar.Booleans;
import org.jspecify.annotations.Nullable;

/** The table of built-in conversions. Each is one call, and none passes through a third type. */
public final class Scalars {
    private Scalars() {}

    /**
     * What the table says of a pair. A box counts as its primitive, and nullness is ignored. A type and itself, or a
     * primitive and a wider one, need no call: the answer is {@code None}, or {@code BadOption} if there are options.
     */
    public static ScalarOutcome find(Type source, Type target, ScalarOptions options) {
        return answer(source, target, options).outcome();
    }

    /** Reads a literal with the function that {@link #find} names for text to the target, which must exist. */
    public static Literal evaluate(String text, Type target, ScalarOptions options) {
        if (answer(Type.STRING, target, options) instanceof Answer.Call call) {
            return call.apply(text);
        }
        throw new IllegalArgumentException("No conversion from text to " + target + " with " + options);
    }

    private static Answer answer(Type source, Type target, ScalarOptions options) {
        Rule rule = rule(source.unboxed().plain(), target.unboxed().plain());
        return rule == null ? Answer.NONE : rule.uses().check(source, target, options, rule.answer());
    }

    private static @Nullable Rule rule(Type source, Type target) {
        if (source.equals(target)
                || (source instanceof Type.Primitive narrow
                        && target instanceof Type.Primitive wide
                        && narrow.widensTo(wide))) {
            return new Rule(Options.NONE, options -> Answer.NONE);
        }
        Scalar from = Scalar.of(source);
        Scalar to = Scalar.of(target);
        if (from == null || to == null) {
            return null;
        }
        if (from == Scalar.TEXT || to == Scalar.TEXT) {
            return TextRules.find(from, to);
        }
        if (from.isNumber() && to.isNumber()) {
            return Rule.plain(to.home(), from, to);
        }
        if ((from == Scalar.BOOLEAN && to.isInteger()) || (from.isInteger() && to == Scalar.BOOLEAN)) {
            return Rule.plain(Booleans.class, from, to);
        }
        return TimeRules.find(from, to);
    }
}
