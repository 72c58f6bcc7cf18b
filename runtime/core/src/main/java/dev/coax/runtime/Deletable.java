package dev.coax.runtime;

import java.util.List;

/** Optional for a repository of messages: removes records. Removing one that is already gone counts as done. */
public interface Deletable<T> {
    /** Removes the records with these ids, and tells what became of each, in order. */
    List<Outcome> delete(List<String> ids);

    /**
     * For each value, removes one record that equals it in all but its own id. This is for the rows of a join table.
     */
    default List<Outcome> deleteEqual(List<T> values) {
        return values.stream()
                .<Outcome>map(_ -> new Outcome.Refused("The repository deletes only by id"))
                .toList();
    }

    /** Whether it can, for a repository that depends on how it is set up. */
    default boolean canDelete() {
        return true;
    }
}
