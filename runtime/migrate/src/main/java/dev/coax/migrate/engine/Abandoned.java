package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Settles the creates in doubt whose records the source has lost since. No item brings those up again, so the target is
 * searched for what the journal has of them. One that is found is then a deletion like any other.
 */
final class Abandoned {
    private final Flow flow;
    private final Kind kind;
    private final Entries entries;

    Abandoned(Flow flow, Kind kind) {
        this.flow = flow;
        this.kind = kind;
        this.entries = kind.entries;
    }

    /** Tells whether it looked for any. */
    boolean settle(Doubts doubts) {
        int[] open = entries.where(this::canBeSought).toArray();
        if (open.length == 0) {
            return false;
        }
        doubts.outwait(IntStream.of(open).mapToLong(entries::since).max().orElseThrow());
        if (kind instanceof JoinKind join) {
            try (Spares spares = new Spares(kind)) {
                IntStream.of(open).forEach(entry -> settleRow(join, entry, spares));
            }
        } else {
            settleByKey((RecordKind) kind, open);
        }
        return true;
    }

    private boolean canBeSought(int entry) {
        return entries.is(entry, Entries.PENDING)
                && kind.isLost(entry)
                && kind.mirror() != null
                && (!(kind instanceof RecordKind records)
                        || (!records.naturalKeys.isEmpty() && entries.held(entry) != Entries.UNKNOWN));
    }

    private void settleRow(JoinKind join, int entry, Spares spares) {
        String id = join.targetIdOf(entries.key(entry));
        long hash = entries.hash(entry);
        if (id != null && kind.fingerprint(join.row(id)) == hash) {
            // The spares have set one row aside for a write that could be sent again.
            spares.adjust(hash, Doubts.isKeyKept(kind, entry) ? 1 : 0);
            boolean exists = spares.surplus(hash) > 0;
            spares.adjust(hash, exists ? -1 : 0);
            note(entry, exists, id);
        }
    }

    private void settleByKey(RecordKind records, int[] open) {
        Map<Long, Integer> byKey = new HashMap<>();
        IntStream.of(open).forEach(entry -> byKey.put(entries.held(entry), entry));
        try (IdTable claims = NaturalKeys.claims(entries, 0)) {
            NaturalKeys.scan(kind, held -> {
                Integer entry = byKey.get(records.keyPrintOf(held.message()));
                if (entry != null && (held.id() == null || claims.find(held.id()) == IdTable.NONE)) {
                    note(entry, true, held.id());
                }
            });
        }
        IntStream.of(open)
                .filter(entry -> entries.is(entry, Entries.PENDING))
                .forEach(entry -> note(entry, false, null));
    }

    private void note(int entry, boolean exists, @Nullable String id) {
        if (exists) {
            entries.exists(entry, id, entries.hash(entry));
        } else {
            entries.forget(entry);
        }
        flow.commits.log(entries, entry);
    }
}
