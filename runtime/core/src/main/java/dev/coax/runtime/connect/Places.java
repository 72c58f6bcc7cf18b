package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The places of every live object that a connector has read or written. Shared by the process, and thread-safe. */
final class Places {
    private static final Sightings ALL = new Sightings();
    private static final Collected COLLECTED = new Collected();

    /** Not hashed until someone asks, or they have outlived a collection. Most objects of a stream are gone by then. */
    private static List<Sighting> recent = new ArrayList<>();

    private Places() {}

    /** The object's places, oldest first. */
    static synchronized List<Place> of(Object object) {
        hashRecent();
        List<Place> places = new ArrayList<>(0);
        var _ = ALL.find(System.identityHashCode(object), sighting -> {
            if (sighting.refersTo(object)) {
                places.add(0, sighting.place());
            }
            return false;
        });
        return List.copyOf(places);
    }

    /** Gives its object a place, unless it has one in that home, as a constant that many records convert to may. */
    static synchronized void add(Sighting sighting) {
        if (COLLECTED.again()) {
            hashRecent();
        }
        recent.add(sighting);
    }

    static synchronized void remove(Object object, Object home) {
        hashRecent();
        ALL.remove(System.identityHashCode(object), at(object, home));
    }

    private static void hashRecent() {
        if (recent.isEmpty()) {
            return;
        }
        for (Sighting sighting : recent) {
            Object object = sighting.get();
            if (object != null && ALL.find(System.identityHashCode(object), at(object, sighting.home)) == null) {
                ALL.add(System.identityHashCode(object), sighting);
            }
        }
        recent = new ArrayList<>();
    }

    @SuppressWarnings("ReferenceEquality")
    private static Predicate<Sighting> at(Object object, Object home) {
        return sighting -> sighting.refersTo(object) && sighting.home == home;
    }

    /** The one of these places that is in the given home. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable Place in(Object home, List<Place> places) {
        for (Place place : places) {
            if (place.home() == home) {
                return place;
            }
        }
        return null;
    }
}
