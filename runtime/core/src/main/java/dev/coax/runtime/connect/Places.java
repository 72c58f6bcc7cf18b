package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The places of every live object that a connector has read or written. Shared by the process, and thread-safe. */
final class Places {
    private static final Sightings ALL = new Sightings();

    private Places() {}

    /** The object's places, oldest first. */
    static synchronized List<Place> of(Object object) {
        List<Place> places = new ArrayList<>(2);
        var _ = ALL.find(System.identityHashCode(object), sighting -> {
            if (sighting.refersTo(object)) {
                places.add(0, sighting.place);
            }
            return false;
        });
        return List.copyOf(places);
    }

    /** Gives the object a place, unless it has one in that home, as a constant that many records convert to may. */
    static synchronized void add(Object object, Sighting sighting) {
        int hash = System.identityHashCode(object);
        if (ALL.find(hash, at(object, sighting.place.home())) == null) {
            ALL.add(hash, sighting);
        }
    }

    static synchronized void remove(Object object, Object home) {
        ALL.remove(System.identityHashCode(object), at(object, home));
    }

    @SuppressWarnings("ReferenceEquality")
    private static Predicate<Sighting> at(Object object, Object home) {
        return sighting -> sighting.refersTo(object) && sighting.place.home() == home;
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
