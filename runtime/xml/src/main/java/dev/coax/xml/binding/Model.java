package dev.coax.xml.binding;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What holds for all the types that one kind of message can contain. It is set up where it is declared. */
public final class Model {
    final List<Namespace> namespaces;
    Supplier<List<Complex<?>>> identified = List::of;

    @Nullable
    Fallback fallback;

    private boolean hasIds;
    private boolean hasReferences;
    private boolean holdsSecrets;
    private boolean hasHooks;

    /** A message whose element declares these namespaces. */
    public Model(Namespace... namespaces) {
        this.namespaces = List.of(namespaces);
    }

    /** Objects have ids. These are the generated types that declare one. */
    public Model withIds(Supplier<List<Complex<?>>> types) {
        hasIds = true;
        identified = types;
        return this;
    }

    /** Objects refer to each other by id. */
    public Model withReferences() {
        hasReferences = true;
        return this;
    }

    /** Some values are sensitive. */
    public Model withSecrets() {
        holdsSecrets = true;
        return this;
    }

    /** The user's accessors, adapters, factories or callbacks are called, which may depend on order and thread. */
    public Model withHooks() {
        hasHooks = true;
        return this;
    }

    /** Some types are not generated. */
    public Model withFallback(Fallback binder) {
        fallback = binder;
        return this;
    }

    public boolean hasIds() {
        return hasIds;
    }

    public boolean hasReferences() {
        return hasReferences;
    }

    public boolean holdsSecrets() {
        return holdsSecrets;
    }

    /** Whether a message reads the same at any time and on any thread. */
    public boolean isIndependent() {
        return !hasIds && !hasReferences && !hasHooks && fallback == null;
    }
}
