package dev.coax.xml.binding;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What holds for all the types that one kind of message can contain.
 *
 * @param namespaces those that the root element declares
 * @param identified the generated types that declare an id
 * @param fallback what binds the types that are not generated, if there are any
 */
public record Model(
        List<Namespace> namespaces,
        Supplier<List<Complex<?>>> identified,
        boolean hasIds,
        boolean hasReferences,
        boolean holdsSecrets,
        @Nullable Fallback fallback) {}
