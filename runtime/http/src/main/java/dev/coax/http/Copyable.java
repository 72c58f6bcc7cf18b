package dev.coax.http;

import java.util.function.Consumer;

/** The many settings behind an immutable type, of which each option changes one. */
abstract class Copyable<S extends Copyable<S>> implements Cloneable {
    /** A shallow copy, with a change. */
    @SuppressWarnings("unchecked") // S is this class.
    final S with(Consumer<S> change) {
        try {
            S copy = (S) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
