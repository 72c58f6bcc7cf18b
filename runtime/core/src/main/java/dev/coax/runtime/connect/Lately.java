package dev.coax.runtime.connect;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * The objects that a pull has lately read for its links. Held only weakly, each would be read again after every garbage
 * collection, so a long pull would take more time for each record than a short one.
 */
final class Lately {
    private static final int MOST = 100_000;

    /** Soft, since the objects may be large. */
    private SoftReference<Queue<Object>> objects = new SoftReference<>(null);

    void add(Object object) {
        Queue<Object> kept = objects.get();
        if (kept == null) {
            kept = new ArrayDeque<>();
            objects = new SoftReference<>(kept);
        }
        if (kept.size() == MOST) {
            kept.remove();
        }
        kept.add(object);
    }

    void clear() {
        objects.clear();
    }
}
