package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the objects in the input of a push that have changed since their record was read or written. */
final class Changes {
    private final Wiring wiring;
    private final Discovery discovery;

    Changes(Wiring wiring, Discovery discovery) {
        this.wiring = wiring;
        this.discovery = discovery;
    }

    List<Problem> among(List<Pushed> roots) {
        for (Pushed record : discovery.records) {
            Stamp stamp = record.referredTo ? stampOf(record) : null;
            if (stamp != null) {
                stamp.referredTo();
            }
        }
        String reason = "has changed since it was read or written, but a push only adds records";
        return roots.stream()
                .filter(root -> !root.isNew())
                .distinct()
                .filter(this::hasChanged)
                .map(root -> new Problem("", root.object, reason).in(root.origin()))
                .toList();
    }

    /** Accepts the collections of a record whose unfinished push is being resumed. */
    void resume(Pushed record) {
        Stamp stamp = stampOf(record);
        if (stamp != null) {
            stamp.renewCollections(record.writes, record.object);
        }
    }

    private boolean hasChanged(Pushed record) {
        Stamp before = stampOf(record);
        if (before == null) {
            return false;
        }
        Stamp now = new Stamp(record.writes, record.object);
        // The collections of an unfinished record are walked again, so they may be mended.
        boolean finished = record.receipt == null;
        return !before.hasSameValues(now)
                || (finished
                        && (!before.hasSameCollections(now)
                                || record.writes.collections(true).stream()
                                        .anyMatch(held -> discovery.holdsUnwritten(record, held))));
    }

    private @Nullable Stamp stampOf(Pushed record) {
        return record.key == null ? null : wiring.recordsOf(record.writes.type).stampOf(record.key, record.object);
    }
}
