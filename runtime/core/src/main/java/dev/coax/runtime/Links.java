package dev.coax.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the ids in messages into objects and back. A connector supplies its own. */
public interface Links {
    /** The object with this id, or {@code null} if there is none, which is a problem. */
    <T> @Nullable T resolve(Class<T> type, String id);

    /** The id of this object, or {@code null} if it has none, which is a problem. */
    <T> @Nullable String idOf(Class<T> type, T value);

    /** The elements of a collection that the other side's link, or a join table, holds for the given owner. */
    default <T> List<T> elements(Class<?> owner, String ownerId, String property, Class<T> element) {
        throw new UnsupportedOperationException("these Links do not implement elements()");
    }

    /**
     * The id of the object whose collection holds this element, or {@code null} if none does.
     *
     * @param link the name of the link in the element's message
     */
    default @Nullable String ownerId(Class<?> owner, String link, Object element) {
        throw new UnsupportedOperationException("these Links do not implement ownerId()");
    }
}
