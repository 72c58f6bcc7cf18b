package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;

/** Writes the taking of a value out of an {@code Optional} or its like, and the putting of one in. */
final class Wrappers {
    private Wrappers() {}

    static Expr unwrap(Expr value) {
        if (!Wrapper.wraps(value.type())) {
            return value;
        }
        Type content = Wrapper.read(value.type());
        Type.Declared type = (Type.Declared) value.type();
        // What reads as a bare wildcard may have been declared raw.
        Snippet wrapper = type.cooked().arguments().contains(Type.Wildcard.ANY)
                ? Snippet.of("($T<?>) $L", classOf(type), value.operand())
                : value.code();
        return type.name().isJdk()
                ? Expr.call(content, Expr.Presence.MAYBE_NULL, "$T.orNull($L)", Support.OPTIONALS, wrapper)
                : Expr.call(
                        content,
                        Expr.Presence.MAYBE_NULL,
                        "$1T.content($2L, $3T::isPresent, $3T::get).orElse(null)",
                        Support.OPTIONALS,
                        wrapper,
                        classOf(type));
    }

    /** The value as the given type holds it, which may be as it is. */
    static Expr wrap(Conversions conversions, Expr value, Type type) {
        Wrapper wrapper = Wrapper.of(type).orElse(null);
        if (wrapper == null) {
            return value;
        }
        Snippet call = switch (wrapper) {
            case OPTIONAL -> Snippet.of("$T.ofNullable($L)", classOf(type), value.code());
            case GUAVA_OPTIONAL -> Snippet.of("$T.fromNullable($L)", classOf(type), value.code());
            case JSON_NULLABLE -> Snippet.of("$T.of($L)", classOf(type), value.code());
            case OPTIONAL_INT, OPTIONAL_LONG, OPTIONAL_DOUBLE -> {
                Expr boxed = value.type().isPrimitive() ? conversions.exactly(value, Wrapper.written(type)) : value;
                yield Snippet.of("$T.ofNullable($L)", Support.OPTIONALS, boxed.code());
            }
        };
        return Expr.call(type, Expr.Presence.NEVER_NULL, "$L", call);
    }

    /** The wrapper for a property that is given nothing. */
    static Snippet empty(Type type) {
        return Snippet.of(
                switch (Wrapper.of(type).orElseThrow()) {
                    case GUAVA_OPTIONAL -> "$T.absent()";
                    case JSON_NULLABLE -> "$T.undefined()";
                    default -> "$T.empty()";
                },
                classOf(type));
    }

    private static ClassName classOf(Type wrapper) {
        return Support.className(((Type.Declared) wrapper).name());
    }
}
