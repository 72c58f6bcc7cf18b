package dev.coax.runtime;

import java.util.List;
import java.util.Set;

/** Optional for a repository of messages: changes records. */
public interface Updatable<T> {
    /**
     * Gives the record with each id these properties of its value, {@code null} included, and tells what became of
     * each, in order. Other properties keep what is stored. A record that does not exist is refused.
     */
    List<Outcome> update(List<String> ids, List<T> values, Set<String> properties);

    /** Whether it can, for a repository that depends on how it is set up. */
    default boolean canUpdate() {
        return true;
    }
}
