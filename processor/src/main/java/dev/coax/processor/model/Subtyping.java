package dev.coax.processor.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Subtyping and unification. Neither looks at nullness. */
public final class Subtyping {
    // Java's subtyping is undecidable, so a pathological hierarchy must be cut off.
    private static final int DEEPEST = 50;

    private final Types types;

    public Subtyping(Types types) {
        this.types = types;
    }

    /** Whether a value gets from one type to the other by an upcast, boxing or lossless widening. */
    public boolean isFree(Type source, Type target) {
        if (source.unboxed() instanceof Type.Primitive from && target.unboxed() instanceof Type.Primitive to) {
            return from.widensTo(to);
        }
        return isSubtype(source.boxed(), target);
    }

    public boolean isSubtype(Type sub, Type sup) {
        return isSubtype(sub, sup, 0);
    }

    private boolean isSubtype(Type sub, Type sup, int depth) {
        if (sub.isPrimitive() || sup.isPrimitive()) {
            return sub.equals(sup);
        }
        if (sup.is(Type.OBJECT.name())) {
            return true;
        }
        if (sub instanceof Type.Array a && sup instanceof Type.Array b) {
            return isSubtype(a.element(), b.element(), depth);
        }
        if (!(sub instanceof Type.Declared a && sup instanceof Type.Declared b)) {
            return sub.plain().equals(sup.plain());
        }
        Type.Declared seen = types.supertypes(a).get(b.name());
        return seen != null
                && depth < DEEPEST
                && pairwise(b.cooked(), seen, (wanted, actual) -> contains(wanted, actual, depth + 1));
    }

    private boolean contains(Type wanted, Type actual, int depth) {
        if (!(wanted instanceof Type.Wildcard wildcard)) {
            return wanted.plain().equals(actual.plain());
        }
        if (!wildcard.isSuper()) {
            return isSubtype(actual.upper(), wildcard.bound(), depth);
        }
        boolean hasLowerBound = !(actual instanceof Type.Wildcard other) || other.isSuper();
        return hasLowerBound && isSubtype(wildcard.bound(), actual.bound(), depth);
    }

    /** Binds the variables of a pattern so that it lines up with a type. The caller checks the outcome. */
    public void bind(Type pattern, Type actual, Map<String, Type> bindings) {
        if (pattern instanceof Type.Variable variable) {
            bindings.putIfAbsent(variable.name(), actual.boxed());
        } else if (pattern instanceof Type.Wildcard wildcard) {
            bind(wildcard.bound(), actual.bound(), bindings);
        } else if (pattern instanceof Type.Array a && actual instanceof Type.Array b) {
            bind(a.element(), b.element(), bindings);
        } else if (pattern instanceof Type.Declared a && actual instanceof Type.Declared b) {
            // Either may be the subtype of the other.
            Type.Declared own = types.supertypes(a).getOrDefault(b.name(), a);
            Type.Declared other = types.supertypes(b).getOrDefault(own.name(), b);
            if (own.name().equals(other.name())) {
                pairwise(own, other, (part, actualPart) -> {
                    bind(part, actualPart, bindings);
                    return true;
                });
            }
        }
    }

    /** Whether each variable is bound to a type within its bounds. */
    public boolean satisfies(List<TypeParameter> parameters, Map<String, Type> bindings) {
        return parameters.stream().allMatch(parameter -> {
            Type value = bindings.get(parameter.name());
            return value != null
                    && parameter.bounds().stream().allMatch(b -> isSubtype(value.upper(), b.substitute(bindings)));
        });
    }

    /** The type that {@code instanceof} may test a value for, with no unchecked cast, if the value can be one. */
    public Optional<Type.Declared> narrow(Type.Declared source, Name subtype) {
        ClassInfo info = types.info(subtype);
        if (!types.lineage(subtype).contains(source.name())) {
            return Optional.empty();
        }
        Map<String, Type> bindings = new HashMap<>();
        bind(info.self(), source, bindings);
        info.typeParameters().forEach(parameter -> bindings.putIfAbsent(parameter.name(), Type.Wildcard.ANY));
        Type.Declared narrowed = info.self().map(argument -> argument.substitute(bindings));
        return Optional.of(narrowed).filter(type -> isSubtype(type, source));
    }

    private static boolean pairwise(Type.Declared a, Type.Declared b, BiPredicate<Type, Type> test) {
        return a.arguments().size() == b.arguments().size()
                && IntStream.range(0, a.arguments().size())
                        .allMatch(i ->
                                test.test(a.arguments().get(i), b.arguments().get(i)));
    }
}
