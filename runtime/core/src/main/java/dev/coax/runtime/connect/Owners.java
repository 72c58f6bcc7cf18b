package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The owners of elements that another connector read and that are pushed by themselves. An element's message needs its
 * owner's id, so the owner is read from that connector and joins the push, as a linked object would.
 */
final class Owners {
    private final Wiring target;
    private final Set<Belonging> asked = new HashSet<>();
    private final Map<Class<?>, List<Object>> fetched = new LinkedHashMap<>();

    private record Kind(Wiring source, Class<?> owner) {}

    Owners(Wiring target) {
        this.target = target;
    }

    /** By type, the owners that were read. */
    Map<Class<?>, List<Object>> fetched() {
        return fetched;
    }

    /** The owners that a new record had in its source and needs here, but that have not claimed it. */
    List<Belonging> missing(Pushed record) {
        List<Belonging> missing = new ArrayList<>(0);
        for (Place place : record.sources) {
            for (Belonging belonging : place.owners()) {
                Writes.Ownership ownership = target.ownership(belonging.link());
                if (ownership != null && record.ownerBy(belonging.link().owner(), ownership.link()) == null) {
                    missing.add(belonging);
                }
            }
        }
        return missing;
    }

    /**
     * Reads these owners, their own owners and so on, and tells whether there were any to read. It takes the locks of
     * other connectors, so the caller must hold none.
     */
    boolean fetch(List<Belonging> wanted) {
        boolean any = false;
        for (Map<Kind, Set<String>> level = unasked(wanted); !level.isEmpty(); ) {
            any = true;
            List<Belonging> above = new ArrayList<>();
            level.forEach((kind, ids) -> {
                for (Object owner : kind.source().repository(kind.owner()).pullId(List.copyOf(ids))) {
                    fetched.computeIfAbsent(kind.owner(), _ -> new ArrayList<>())
                            .add(owner);
                    List<Place> places = Places.of(owner);
                    synchronized (target.lock) {
                        if (target.recordsOf(kind.owner()).keyOf(places) == null) {
                            places.forEach(place -> above.addAll(place.owners()));
                        }
                    }
                }
            });
            level = unasked(above);
        }
        return any;
    }

    private Map<Kind, Set<String>> unasked(List<Belonging> wanted) {
        Map<Kind, Set<String>> ids = new LinkedHashMap<>();
        for (Belonging belonging : wanted) {
            Kind kind = new Kind(belonging.source(), belonging.link().owner());
            if (target.ownership(belonging.link()) != null
                    && kind.source().readsOf(kind.owner()).source.isReadableById()
                    && asked.add(belonging)) {
                ids.computeIfAbsent(kind, _ -> new LinkedHashSet<>()).add(belonging.ownerId());
            }
        }
        return ids;
    }
}
