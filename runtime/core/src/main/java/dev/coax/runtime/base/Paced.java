package dev.coax.runtime.base;

/** A pull that takes fewer objects at a time where each holds many others. For {@code Transfer}. */
public interface Paced {
    /** Whether the objects given so far should be dealt with before more are read. */
    boolean isFull();
}
