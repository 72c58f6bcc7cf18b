package dev.coax.runtime.connect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What became of the records of other connectors, whichever objects stand for them. A source's entries go when neither
 * it nor any of its objects is left.
 */
final class Ledger<V> {
    private final Map<Object, Map<String, V>> byHome = new WeakHashMap<>();

    /** The entry for the first of these places that has one. */
    @Nullable
    V find(List<Place> sources) {
        for (Place source : sources) {
            Map<String, V> entries = byHome.get(source.home());
            V found = entries == null ? null : entries.get(source.lastingKey());
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    void enter(List<Place> sources, V value) {
        for (Place source : sources) {
            if (!Keys.isNone(source.key())) {
                byHome.computeIfAbsent(source.home(), unused -> new HashMap<>()).put(source.lastingKey(), value);
            }
        }
    }

    void erase(List<Place> sources) {
        for (Place source : sources) {
            Map<String, V> entries = byHome.get(source.home());
            if (entries != null) {
                entries.remove(source.lastingKey());
            }
        }
    }
}
