package dev.coax.processor.emit;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import java.util.Optional;

/** Writes the taking of a value out of an {@code Optional} or its like, and the putting of one in. */
final class Wrappers {
    private Wrappers() {}

    static Expr unwrap(Expr value) {
        return Wrapper.wraps(value.type())
                ? Expr.call(
                        Wrapper.read(value.type()),
                        Expr.Presence.MAYBE_NULL,
                        "$T.orNull($L)",
                        Support.OPTIONALS,
                        value.code())
                : value;
    }

    /** The value as the given type holds it, which may be as it is. */
    static Expr wrap(Conversions conversions, Expr value, Type type) {
        if (!Wrapper.wraps(type)) {
            return value;
        }
        Object wrapper = type.is(Optional.class) ? Optional.class : Support.OPTIONALS;
        Expr boxed = wrapper == Optional.class || !value.type().isPrimitive()
                ? value
                : conversions.exactly(value, Wrapper.written(type));
        return Expr.call(type, Expr.Presence.NEVER_NULL, "$T.ofNullable($L)", wrapper, boxed.code());
    }
}
