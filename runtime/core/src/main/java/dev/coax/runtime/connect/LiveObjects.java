package dev.coax.runtime.connect;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Objects by key, for as long as something else holds them. */
final class LiveObjects {
    private final Sightings byKey = new Sightings();

    @Nullable
    Object get(String key) {
        Sighting sighting = find(key);
        return sighting == null ? null : sighting.get();
    }

    void put(Sighting sighting) {
        String key = sighting.key;
        byKey.remove(hash(key), of(key));
        byKey.add(hash(key), sighting);
    }

    /** The stamp of this very object. */
    @Nullable
    Stamp stampOf(String key, Object object) {
        Sighting sighting = find(key);
        return sighting != null && sighting.refersTo(object) ? sighting.stamp : null;
    }

    @Nullable
    Object remove(String key) {
        Object object = get(key);
        byKey.remove(hash(key), of(key));
        return object;
    }

    private @Nullable Sighting find(String key) {
        return byKey.find(hash(key), of(key));
    }

    // A string's own hash is too easily the same for many, and a chain has no tree to fall back on.
    private static int hash(String key) {
        return (int) SeenIds.fingerprint(key);
    }

    private static Predicate<Sighting> of(String key) {
        return sighting -> sighting.key.equals(key);
    }
}
