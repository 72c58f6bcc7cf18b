package dev.coax.cli.generate.model;

/** The type of a value. */
public sealed interface Shape {
    /** This shape or, for a collection, that of what it finally holds. */
    default Shape innermost() {
        return switch (this) {
            case ListOf list -> list.element().innermost();
            case MapOf map -> map.value().innermost();
            case Scalar _, Ref _ -> this;
        };
    }

    /** A type that is not generated. The writer makes it primitive where it cannot be missing and is no id. */
    enum Scalar implements Shape {
        BOOLEAN,
        INT,
        LONG,
        BIG_INTEGER,
        DOUBLE,
        DECIMAL,
        STRING,
        BYTES,
        DATE,
        TIME,
        LOCAL_DATE_TIME,
        OFFSET_DATE_TIME,
        INSTANT,
        UUID,
        URI,

        /** Any JSON, {@code null} included. */
        ANY
    }

    /** An array. */
    record ListOf(Shape element, boolean mayHoldNull) implements Shape {}

    /** An object whose keys are data. */
    record MapOf(Shape value, boolean mayHoldNull) implements Shape {}

    /** A message of the model, which may be the one that holds it. */
    record Ref(String message) implements Shape {}
}
