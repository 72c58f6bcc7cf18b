package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes one entry of the journal, on a person's word. */
final class Amendments {
    private Amendments() {}

    static void apply(Flow flow, Kind kind, String sourceId, @Nullable String targetId) {
        Entries entries = kind.entries;
        int entry = entries.find(sourceId);
        if (entry == IdTable.NONE || !entries.is(entry, Entries.EXISTS | Entries.PENDING)) {
            throw new IllegalArgumentException("The journal has no " + kind.name + " " + sourceId);
        }
        // A join row has no id but those of its ends.
        String id = targetId != null && kind instanceof JoinKind join ? join.targetIdOf(sourceId) : targetId;
        if (id != null) {
            check(kind, entry, id);
        }
        if (flow.otherWay != null) {
            flow.otherWay.unpair(kind, entry);
        }
        if (id == null) {
            entries.forget(entry);
        } else {
            entries.exists(entry, id, entries.is(entry, Entries.PENDING) ? entries.hash(entry) : Entries.UNKNOWN);
        }
        flow.journal.log(entries, entry);
    }

    // A slip here would have later runs write over another record.
    private static void check(Kind kind, int entry, String targetId) {
        String target = kind.destination.names.name() + " " + targetId;
        for (int other = 0; other < kind.entries.size(); other++) {
            if (other != entry && targetId.equals(kind.entries.target(other))) {
                throw new IllegalArgumentException(
                        target + " already stands for " + kind.origin(kind.entries.key(other)));
            }
        }
        Mirror mirror = kind.mirror();
        if (mirror != null
                && mirror.canFind()
                && !mirror.find(List.of(targetId), _ -> {}).containsKey(targetId)) {
            throw new IllegalArgumentException("The target has no " + target);
        }
    }
}
