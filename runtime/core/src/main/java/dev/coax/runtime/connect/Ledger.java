package dev.coax.runtime.connect;

import java.util.ArrayList;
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
    private final Map<Object, Map<Place.Lasting, V>> byHome = new WeakHashMap<>();

    // The same entries the other way round. Most targets are never read, so this is made on demand.
    private final Map<Object, Map<V, Place.Lasting>> reversed = new WeakHashMap<>();

    /** The entry for the first of these places that has one. */
    @Nullable
    V find(List<Place> sources) {
        for (Place source : sources) {
            Map<Place.Lasting, V> entries = byHome.get(source.home());
            V found = entries == null ? null : entries.get(source.lasting());
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    void enter(List<Place> sources, V value) {
        for (Place source : sources) {
            if (!Keys.isNone(source.key())) {
                byHome.computeIfAbsent(source.home(), _ -> new HashMap<>()).put(source.lasting(), value);
                Map<V, Place.Lasting> back = reversed.get(source.home());
                if (back != null) {
                    back.put(value, source.lasting());
                }
            }
        }
    }

    void erase(List<Place> sources) {
        for (Place source : sources) {
            Map<Place.Lasting, V> entries = byHome.get(source.home());
            V value = entries == null ? null : entries.remove(source.lasting());
            Map<V, Place.Lasting> back = reversed.get(source.home());
            if (value != null && back != null) {
                back.remove(value);
            }
        }
    }

    /** The places that were entered with this value. */
    List<Place> sourcesOf(V value) {

        if (byHome.isEmpty()) {
            return List.of();
        }
        List<Place> sources = new ArrayList<>(0);
        byHome.forEach((home, entries) -> {
            Place.Lasting source =
                    reversed.computeIfAbsent(home, _ -> reverse(entries)).get(value);
            if (source != null) {
                sources.add(new Place(home, source.key(), source.generation(), null, null, List.of()));
            }
        });
        return List.copyOf(sources);
    }

    private Map<V, Place.Lasting> reverse(Map<Place.Lasting, V> entries) {
        Map<V, Place.Lasting> back = new HashMap<>();
        entries.forEach((source, value) -> back.put(value, source));
        return back;
    }
}
