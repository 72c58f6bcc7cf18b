package dev.coax.runtime;

/** Optional for a repository of messages: lets progress tell the time left. */
public interface Counted {
    /** About how many records a pull would give. */
    long count();

    /** Whether it can, for a repository that depends on how it is set up. */
    default boolean canCount() {
        return true;
    }
}
