package dev.coax.runtime.connect;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The link by which an element's message, or a row of a join table, names its owner. */
record OwnerLink(
        Class<?> owner, String collection, List<String> properties, Function<Object, @Nullable String> ownerId) {}
