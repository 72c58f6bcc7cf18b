package dev.coax.runtime.connect;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Objects by key, for as long as something else holds them. */
final class LiveObjects {
    private final Map<String, Held> byKey = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    @Nullable
    Object get(String key) {
        Held held = byKey.get(key);
        return held == null ? null : held.get();
    }

    void put(String key, Object object, @Nullable Stamp stamp) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            Held held = (Held) gone;
            byKey.remove(held.key, held);
        }
        byKey.put(key, new Held(key, object, stamp, collected));
    }

    /** The stamp of this very object. */
    @Nullable
    Stamp stampOf(String key, Object object) {
        Held held = byKey.get(key);
        return held != null && held.refersTo(object) ? held.stamp : null;
    }

    @Nullable
    Object remove(String key) {
        Held held = byKey.remove(key);
        return held == null ? null : held.get();
    }

    private static final class Held extends WeakReference<Object> {
        private final String key;
        private final @Nullable Stamp stamp;

        Held(String key, Object object, @Nullable Stamp stamp, ReferenceQueue<Object> queue) {
            super(object, queue);
            this.key = key;
            this.stamp = stamp;
        }
    }
}
