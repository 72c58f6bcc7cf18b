package dev.coax.processor.model;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code Optional} and its like. Routes never see them: a value is unwrapped before its route and wrapped after. */
public enum Wrapper {
    OPTIONAL(Optional.class),
    OPTIONAL_INT(OptionalInt.class),
    OPTIONAL_LONG(OptionalLong.class),
    OPTIONAL_DOUBLE(OptionalDouble.class),
    GUAVA_OPTIONAL(new Name("com.google.common.base", "Optional")),
    JSON_NULLABLE(new Name("org.openapitools.jackson.nullable", "JsonNullable"));

    private static final Map<Name, Wrapper> BY_NAME =
            Stream.of(values()).collect(Collectors.toMap(wrapper -> wrapper.name, wrapper -> wrapper));

    @SuppressWarnings("ImmutableEnumChecker") // A record of two strings.
    private final Name name;

    Wrapper(Class<?> type) {
        this(Name.of(type));
    }

    Wrapper(Name name) {
        this.name = name;
    }

    public static Optional<Wrapper> of(Type type) {
        return type instanceof Type.Declared declared
                ? Optional.ofNullable(BY_NAME.get(declared.name()))
                : Optional.empty();
    }

    public static boolean wraps(Type type) {
        return type instanceof Type.Declared declared && BY_NAME.containsKey(declared.name());
    }

    /** The type of a value that is read from this one: nullable if it was wrapped, and otherwise the same. */
    public static Type read(Type type) {
        return wraps(type) ? content(type, Type::upper) : type.cooked();
    }

    /** The type of a value that is made for this one: nullable if it will be wrapped, and otherwise the same. */
    public static Type written(Type type) {
        return wraps(type) ? content(type, Type::bound) : type.cooked();
    }

    /** Whether the type says that a value may be absent. */
    public static boolean mayBeAbsent(Type type) {
        return type.nullness() == Nullness.NULLABLE || wraps(type);
    }

    /** Whether a target of this type must get a value: it is primitive or non-null, and no {@code Optional}. */
    public static boolean isRequired(Type type) {
        return type.nullness() == Nullness.NON_NULL && !wraps(type);
    }

    private static Type content(Type type, UnaryOperator<Type> ofWildcard) {
        Type content = switch (of(type).orElseThrow()) {
            case OPTIONAL, GUAVA_OPTIONAL, JSON_NULLABLE ->
                ofWildcard.apply(type.cooked().parts().getFirst()).cooked();
            case OPTIONAL_INT -> Type.Primitive.INT.boxed();
            case OPTIONAL_LONG -> Type.Primitive.LONG.boxed();
            case OPTIONAL_DOUBLE -> Type.Primitive.DOUBLE.boxed();
        };
        return content.with(Nullness.NULLABLE);
    }
}
