package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Compares what the source would write with one scan of what the target holds. */
final class Verifier implements Sink {
    private static final int COUNT = 0;
    private static final int HASH = 1;

    private final Flow flow;

    /** By id or, for rows with none, by content: how many are not accounted for yet, and their fingerprint. */
    private final Map<Kind, IdTable> snapshots = new HashMap<>();

    Verifier(Flow flow) {
        this.flow = flow;
        for (Kind kind : flow.kinds.all()) {
            if (kind.mirror() == null) {
                throw new MigrationException("Cannot verify " + kind.name + ", because " + kind.destination.names.name()
                        + " cannot be read");
            }
        }
    }

    @Override
    public void accept(Kind kind, List<Item> items) {
        IdTable snapshot = snapshot(kind);
        Map<String, Item> different = new LinkedHashMap<>();
        for (Item item : items) {
            String id = hasIds(kind) ? kind.entries.target(item.entry) : Fingerprint.text(item.hash);
            int row = id == null || !item.is(Entries.EXISTS) ? IdTable.NONE : snapshot.find(id);
            if (!item.is(Entries.EXISTS)) {
                item.fail(Result.MISSING, item.is(Entries.PENDING) ? "It " + Doubts.ADVICE : "Has not been migrated");
            } else if (id == null || row == IdTable.NONE || snapshot.get(row, COUNT) == 0) {
                String where = kind.destination.names.name();
                item.fail(
                        Result.MISSING,
                        hasIds(kind) && id != null
                                ? "The target has no " + where + " " + kind.told(id)
                                : "The target has no such row in " + where);
            } else {
                snapshot.set(row, COUNT, snapshot.get(row, COUNT) - 1);
                item.result = Result.UNCHANGED;
                if (snapshot.get(row, HASH) != item.hash) {
                    item.fail(Result.DIFFERENT, "Differs from " + kind.destination.names.name() + " " + kind.told(id));
                    different.put(id, item);
                }
            }
            // Repeats are compared with this.
            kind.entries.hashes(item.entry, item.hash, item.hash);
        }
        detail(kind, different);
    }

    @Override
    public void finished(Item item) {
        if (item.result == Result.REJECTED) {
            item.result = item.is(Entries.EXISTS) && !item.isRepeat ? Result.DIFFERENT : Result.MISSING;
            String id = item.result == Result.DIFFERENT ? item.kind.entries.target(item.entry) : null;
            if (id != null) {
                IdTable snapshot = snapshot(item.kind);
                snapshot.set(snapshot.enter(id), COUNT, 0);
            }
        }
    }

    /** Reports the target's records that no record of the source accounts for. */
    void reportExtras() {
        for (Kind kind : flow.kinds.all()) {
            IdTable snapshot = snapshot(kind);
            String name = kind.destination.names.name();
            for (int row = 0; row < snapshot.size(); row++) {
                for (long i = 0; i < snapshot.get(row, COUNT); i++) {
                    String origin = hasIds(kind) ? name + " " + kind.told(snapshot.key(row)) : name;
                    String reason =
                            hasIds(kind) ? "Stands for no record of the source" : "Has a row that the source lacks";
                    flow.findings.add(Result.EXTRA, kind, "", List.of(new Problem("", null, reason).in(origin)));
                }
            }
        }
    }

    private static void detail(Kind kind, Map<String, Item> different) {
        Mirror mirror = Objects.requireNonNull(kind.mirror());
        if (different.isEmpty() || !mirror.canFind()) {
            return;
        }
        Map<String, List<Problem>> details = new HashMap<>();
        mirror.find(new ArrayList<>(different.keySet()), bad -> details.put(String.valueOf(bad.id()), bad.problems()))
                .forEach((id, held) -> {
                    Item item = different.get(id);
                    if (item != null) {
                        details.put(id, Differences.problems(kind, item.message(), held.message()));
                    }
                });
        different.forEach((id, item) -> {
            List<Problem> problems = details.getOrDefault(id, List.of());
            item.problems = problems.isEmpty() ? item.problems : problems;
        });
    }

    private static boolean hasIds(Kind kind) {
        return kind instanceof RecordKind records && records.writer.hasIds();
    }

    private IdTable snapshot(Kind kind) {
        IdTable known = snapshots.get(kind);
        if (known != null) {
            return known;
        }
        IdTable snapshot = new IdTable(2);
        snapshots.put(kind, snapshot);
        Objects.requireNonNull(kind.mirror())
                .scan(
                        held -> {
                            long hash = kind.fingerprint(held.message());
                            int row = snapshot.enter(
                                    held.id() != null && hasIds(kind) ? held.id() : Fingerprint.text(hash));
                            snapshot.set(row, COUNT, hasIds(kind) ? 1 : snapshot.get(row, COUNT) + 1);
                            snapshot.set(row, HASH, hash);
                        },
                        bad -> {
                            if (bad.id() != null && hasIds(kind)) {
                                snapshot.set(snapshot.enter(bad.id()), COUNT, 1);
                            } else {
                                flow.findings.add(Result.DIFFERENT, kind, "", bad.problems());
                            }
                        });
        return snapshot;
    }

    @Override
    public void close() {
        snapshots.values().forEach(IdTable::close);
    }
}
