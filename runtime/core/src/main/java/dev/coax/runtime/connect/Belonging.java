package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.List;

/** That a record was read as an element of an owner's collection, which its object cannot tell. */
record Belonging(Wiring source, OwnerLink link, String ownerId) {
    /** The owners that this message names. */
    static List<Belonging> of(Wiring source, Source messages, Object message) {
        List<Belonging> found = new ArrayList<>(0);
        for (OwnerLink link : messages.ownerLinks) {
            for (String ownerId : link.ownerIds(message)) {
                found.add(new Belonging(source, link, ownerId));
            }
        }
        return List.copyOf(found);
    }
}
