package dev.coax.processor.model;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Java type, with the nullness of each use. It prints as a user would write it, without packages. */
public sealed interface Type {
    Declared OBJECT = declared(Object.class);
    Declared STRING = declared(String.class);

    /** A top-level class, with these type arguments. */
    static Declared declared(Class<?> type, Type... arguments) {
        return declared(Name.of(type), arguments);
    }

    static Declared declared(Name name, Type... arguments) {
        return new Declared(name, List.of(arguments), Nullness.UNSPECIFIED);
    }

    Nullness nullness();

    /** This type with another nullness at the top, where it can have one. */
    Type with(Nullness nullness);

    /** The types directly inside this one. */
    List<Type> parts();

    /** This type with each of its parts changed. */
    Type map(UnaryOperator<Type> change);

    /** This type with no nullness at the top. */
    default Type unmarked() {
        return with(Nullness.UNSPECIFIED);
    }

    /** This type with no nullness or notes on XML anywhere, as the compiler sees it. */
    default Type plain() {
        return map(Type::plain).unmarked();
    }

    /** This type with a wildcard for each argument, if it is raw. */
    default Type cooked() {
        return this;
    }

    default Type boxed() {
        return this instanceof Primitive primitive ? primitive.box : this;
    }

    /** The primitive that this type boxes, or else this type. */
    default Type unboxed() {
        return this instanceof Declared declared
                ? Objects.requireNonNullElse(Primitive.BY_BOX.get(declared.name()), this)
                : this;
    }

    default boolean isPrimitive() {
        return this instanceof Primitive;
    }

    default boolean is(Name name) {
        return this instanceof Declared declared && declared.name().equals(name);
    }

    default boolean is(Class<?> type) {
        return is(Name.of(type));
    }

    /** How deeply type arguments nest: 0 for {@code String}, 1 for {@code List<String>}. */
    default int depth() {
        int depth = 0;
        for (Type part : parts()) {
            depth = Math.max(depth, part.depth() + 1);
        }
        return depth;
    }

    /** This type and every type inside it. */
    default Stream<Type> everyPart() {
        return parts().isEmpty()
                ? Stream.of(this)
                : Stream.concat(Stream.of(this), parts().stream().flatMap(Type::everyPart));
    }

    /** The type of a value that is read from this one: a wildcard's upper bound, or else this type. */
    default Type upper() {
        return this instanceof Wildcard wildcard ? (wildcard.isSuper() ? OBJECT : wildcard.bound()) : this;
    }

    /** The type of a value that is made for this one: a wildcard's bound, or else this type. */
    default Type bound() {
        return this;
    }

    default Type substitute(Map<String, Type> bindings) {
        return bindings.isEmpty() ? this : map(part -> part.substitute(bindings));
    }

    /**
     * As {@link #substitute}, for a value that is read. A wildcard stands for one unknown type, so with {@code ?} for
     * {@code T}, a {@code List<Set<T>>} is a {@code List<? extends Set<?>>}.
     */
    default Type project(Map<String, Type> bindings) {
        if (bindings.isEmpty() || this instanceof Variable) {
            return substitute(bindings);
        }
        if (this instanceof Wildcard wildcard && wildcard.isSuper() && isUnknownIn(bindings)) {
            return Wildcard.ANY;
        }
        return map(part -> this instanceof Declared
                        && (part instanceof Declared || part instanceof Array)
                        && part.isUnknownIn(bindings)
                ? new Wildcard(part.project(bindings), false)
                : part.project(bindings));
    }

    private boolean isUnknownIn(Map<String, Type> bindings) {
        for (Type part : parts()) {
            if (part.isUnknownIn(bindings)) {
                return true;
            }
        }
        return this instanceof Variable variable && bindings.get(variable.name()) instanceof Wildcard;
    }

    /** A primitive type, or {@code void}. */
    @SuppressWarnings("ImmutableEnumChecker") // Declared copies its arguments.
    enum Primitive implements Type {
        BOOLEAN(Boolean.class),
        BYTE(Byte.class),
        SHORT(Short.class),
        CHAR(Character.class),
        INT(Integer.class),
        LONG(Long.class),
        FLOAT(Float.class),
        DOUBLE(Double.class),
        VOID(Void.class);

        private static final Map<Name, Primitive> BY_BOX =
                Stream.of(values()).collect(Collectors.toMap(p -> p.box.name(), p -> p));

        private final Declared box;

        Primitive(Class<?> box) {
            this.box = new Declared(Name.of(box), List.of(), Nullness.UNSPECIFIED);
        }

        /** Whether the other type holds every value of this one exactly. A character is not a number. */
        public boolean widensTo(Primitive other) {
            return this == other
                    || switch (this) {
                        case BYTE -> other == SHORT || SHORT.widensTo(other);
                        case SHORT -> other == FLOAT || INT.widensTo(other);
                        case INT -> other == LONG || other == DOUBLE;
                        case FLOAT -> other == DOUBLE;
                        default -> false;
                    };
        }

        @Override
        public Nullness nullness() {
            return Nullness.NON_NULL;
        }

        @Override
        public Type with(Nullness nullness) {
            return this;
        }

        @Override
        public List<Type> parts() {
            return List.of();
        }

        @Override
        public Type map(UnaryOperator<Type> change) {
            return this;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A class or interface. A raw type has a wildcard for each argument, unless its note says that it is raw. */
    record Declared(
            Name name,
            List<Type> arguments,
            Nullness nullness,
            @Nullable Note note) implements Type {
        public Declared {
            arguments = List.copyOf(arguments);
        }

        public Declared(Name name, List<Type> arguments, Nullness nullness) {
            this(name, arguments, nullness, null);
        }

        public Declared noting(Note other) {
            return new Declared(name, arguments, nullness, other);
        }

        @Override
        public Declared cooked() {
            return note instanceof Note.Raw raw
                    ? new Declared(name, Collections.nCopies(raw.arity(), Wildcard.ANY), nullness)
                    : this;
        }

        @Override
        public Type plain() {
            Declared plain = (arguments.isEmpty() ? this : map(Type::plain)).with(Nullness.UNSPECIFIED);
            return note == null || note instanceof Note.Raw
                    ? plain
                    : new Declared(name, plain.arguments(), Nullness.UNSPECIFIED);
        }

        @Override
        public Declared with(Nullness other) {
            return other == nullness ? this : new Declared(name, arguments, other, note);
        }

        @Override
        public List<Type> parts() {
            return arguments;
        }

        @Override
        public Declared map(UnaryOperator<Type> change) {
            return arguments.isEmpty()
                    ? this
                    : new Declared(name, arguments.stream().map(change).toList(), nullness, note);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other
                    || (other instanceof Declared that
                            && nullness == that.nullness
                            && name.equals(that.name)
                            && arguments.equals(that.arguments)
                            && Objects.equals(note, that.note));
        }

        @Override
        public int hashCode() {
            return arguments.isEmpty() ? name.hashCode() : 31 * name.hashCode() + arguments.hashCode();
        }

        @Override
        public String toString() {
            return arguments.isEmpty()
                    ? name.toString()
                    : arguments.stream().map(Type::toString).collect(Collectors.joining(", ", name + "<", ">"));
        }
    }

    /** An array. */
    record Array(Type element, Nullness nullness) implements Type {
        @Override
        public Type with(Nullness other) {
            return new Array(element, other);
        }

        @Override
        public List<Type> parts() {
            return List.of(element);
        }

        @Override
        public Type map(UnaryOperator<Type> change) {
            return new Array(change.apply(element).upper(), nullness);
        }

        @Override
        public String toString() {
            return element + "[]";
        }
    }

    /** A type variable. Its bounds stay with its declaration, because they may mention it. */
    record Variable(String name, Nullness nullness) implements Type {
        @Override
        public Type with(Nullness other) {
            return new Variable(name, other);
        }

        @Override
        public List<Type> parts() {
            return List.of();
        }

        @Override
        public Type map(UnaryOperator<Type> change) {
            return this;
        }

        @Override
        public Type substitute(Map<String, Type> bindings) {
            Type value = bindings.getOrDefault(name, this);
            return nullness == Nullness.UNSPECIFIED ? value : value.with(nullness);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** {@code ? extends bound} or {@code ? super bound}. */
    record Wildcard(Type bound, boolean isSuper) implements Type {
        public static final Wildcard ANY = new Wildcard(OBJECT, false);

        @Override
        public Nullness nullness() {
            return bound.nullness();
        }

        @Override
        public Type with(Nullness other) {
            return new Wildcard(bound.with(other), isSuper);
        }

        @Override
        public List<Type> parts() {
            return List.of(bound);
        }

        @Override
        public Type map(UnaryOperator<Type> change) {
            Type changed = change.apply(bound);
            return new Wildcard(isSuper ? changed.bound() : changed.upper(), isSuper);
        }

        @Override
        public String toString() {
            return isSuper ? "? super " + bound : bound.is(Object.class) ? "?" : "? extends " + bound;
        }
    }
}
