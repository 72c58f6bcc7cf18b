package dev.coax.runtime.connect;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The link by which an element's message, or a row of a join table, names its owner.
 *
 * @param shared whether it is a collection of links, so that an element may have many owners
 */
record OwnerLink(
        Class<?> owner,
        String collection,
        List<String> properties,
        boolean shared,
        BiConsumer<Object, Consumer<@Nullable String>> ids) {
    /** The owners that a message names, each once. */
    Set<String> ownerIds(Object message) {
        Set<String> found = new LinkedHashSet<>(2);
        ids.accept(message, id -> {
            if (id != null) {
                found.add(id);
            }
        });
        return found;
    }

    /** The first owner that a message names. */
    @Nullable
    String ownerId(Object message) {
        Set<String> all = ownerIds(message);
        return all.isEmpty() ? null : all.iterator().next();
    }
}
