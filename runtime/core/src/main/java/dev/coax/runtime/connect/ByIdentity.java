package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Values by the identity of their keys. It only appends references, whereas a large {@link java.util.IdentityHashMap}
 * scatters them, and so has the garbage collector scan its table again and again.
 */
final class ByIdentity<V> {
    private final List<Object> keys = new ArrayList<>();
    private final List<V> values = new ArrayList<>();
    private HashChains chains = new HashChains(7);

    @SuppressWarnings("ReferenceEquality")
    @Nullable
    V get(Object key) {
        for (int entry = chains.last(System.identityHashCode(key)); entry != 0; entry = chains.before(entry)) {
            if (keys.get(entry - 1) == key) {
                return values.get(entry - 1);
            }
        }
        return null;
    }

    /** Adds a key that it does not have. */
    void add(Object key, V value) {
        if (chains.isFull()) {
            chains = chains.grownTo(2 * chains.size() + 1);
        }
        chains.add(System.identityHashCode(key));
        keys.add(key);
        values.add(value);
    }
}
