package dev.coax.runtime.base;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A repository that may write other records than those it is given, and can tell which. For {@code Transfer}. */
public interface Tallied<T> {
    /** Hears of each write to a repository of messages. */
    @FunctionalInterface
    interface Tally {
        /** Records of a type were written or, if there is a property, join rows for that collection of the type. */
        void wrote(Class<?> type, @Nullable String property, int count);
    }

    /** Pushes the values, and tells what is really written. */
    void push(List<T> values, Tally tally);
}
