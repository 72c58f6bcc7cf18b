package dev.coax.runtime.connect;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places of every live object that a connector has read or written. Shared by the process, and thread-safe. */
final class Places {
    private static final Map<Identity, List<Place>> ALL = new ConcurrentHashMap<>();
    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();

    private Places() {}

    /** The object's places, oldest first. */
    static List<Place> of(Object object) {
        try {
            return ALL.getOrDefault(new Identity(object, null), List.of());
        } finally {
            Reference.reachabilityFence(object);
        }
    }

    /** Gives the object a place, unless it has one in that home, as a constant that many records convert to may. */
    static void add(Object object, Place place) {
        for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            ALL.remove((Identity) gone);
        }
        ALL.merge(
                new Identity(object, COLLECTED),
                List.of(place),
                (old, added) -> in(place.home(), old) != null
                        ? old
                        : Stream.concat(old.stream(), added.stream()).toList());
    }

    static void remove(Object object, Object home) {
        ALL.computeIfPresent(
                new Identity(object, null),
                (unused, old) ->
                        old.stream().filter(place -> place.home() != home).toList());
    }

    /** The one of these places that is in the given home. */
    static @Nullable Place in(Object home, List<Place> places) {
        for (Place place : places) {
            if (place.home() == home) {
                return place;
            }
        }
        return null;
    }

    private static final class Identity extends WeakReference<Object> {
        private final int hash;

        Identity(Object object, @Nullable ReferenceQueue<Object> queue) {
            super(object, queue);
            hash = System.identityHashCode(object);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Object object = get();
            return this == other || (object != null && other instanceof Identity that && that.refersTo(object));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
