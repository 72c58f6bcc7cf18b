package dev.coax.processor.search.scalar;

/** A {@code constant} or {@code orElse} text, read at build time. */
public sealed interface Literal {
    /** What the text reads as, boxed if the target is primitive. */
    record Value(Object value) implements Literal {}

    /** Why the text does not read. The reason follows the text: "is not a number". */
    record Invalid(String reason) implements Literal {}
}
