package dev.coax.runtime.convert;

import org.jspecify.annotations.Nullable;

/** Checks of what users' setters and builders have done, where no type could tell beforehand. */
public final class Made {
    private Made() {}

    /** Refuses a setter that has put its value into a copy, where the object itself had to change. */
    @SuppressWarnings("ReferenceEquality")
    public static void inPlace(Object target, @Nullable Object answer, String name) {
        if (answer != null && answer != target) {
            throw new IllegalStateException("setting " + name + " gives a copy, and leaves the object as it was");
        }
    }

    /** Refuses a builder that has added a value of its own, which it gives no way to take out. */
    public static void withoutDefault(boolean hasDefault, String name) {
        if (hasDefault) {
            throw new IllegalStateException("its builder gives " + name + " a value that the source does not have");
        }
    }
}
