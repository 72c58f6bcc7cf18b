package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks in the target for the records of one kind that the journal does not have, before they are created. */
final class Matcher implements AutoCloseable {
    private final Flow flow;
    private final Kind kind;
    private final boolean byKey;
    private final boolean byContent;
    private @Nullable NaturalKeys keys;
    private @Nullable Spares spares;

    Matcher(Flow flow, Kind kind) {
        this.flow = flow;
        this.kind = kind;
        this.byKey = kind instanceof RecordKind records && !records.naturalKeys.isEmpty();
        this.byContent = !byKey
                && kind.mirror() != null
                && (kind instanceof JoinKind || flow.kinds.dependencies.isOwnedByKey(kind));
    }

    /** Whether it looks at all. */
    boolean isActive() {
        return byKey || byContent;
    }

    /** Whether the target would show this write in doubt, had it been carried out. */
    boolean canSettle(Item item) {
        if (byKey) {
            long key = kind.keyPrintOf(item.message());
            return key != Entries.UNKNOWN
                    && (key == kind.entries.held(item.entry) || item.hash == kind.entries.hash(item.entry));
        }
        return byContent && kind instanceof JoinKind && item.hash == kind.entries.hash(item.entry);
    }

    /** Forgets a scan that began before this time. */
    void forgetBefore(long time) {
        if ((keys != null && keys.scannedAt < time) || (spares != null && spares.scannedAt < time)) {
            close();
        }
    }

    /** Whether the target seems to have the item. */
    boolean has(Item item) {
        return byKey
                ? keys().matches(item.message()).stream().anyMatch(match -> match.count() > 0)
                : spares().surplus(item.hash) > 0;
    }

    /** Gives the item's entry the record that the target already has for it, if any, or else may reject the item. */
    void match(Item item) {
        if (byKey) {
            matchKey(item);
        } else if (spares().surplus(item.hash) > 0) {
            adopt(item, kind.targetId(item, spares().take(item.hash)), item.hash);
        }
    }

    /** Forgets the row of an entry, which becomes a spare if the target still has it. */
    void release(int entry) {
        if (spares != null) {
            spares.adjust(kind.entries.held(entry), 1);
        }
        kind.entries.forget(entry);
    }

    /** Accounts for one row with this content, and tells whether the target may have one to spare. */
    boolean takesSpare(long hash) {
        if (!isActive()) {
            return true;
        }
        boolean has = spares().surplus(hash) > 0;
        spares().adjust(hash, has ? -1 : 0);
        return has;
    }

    Spares spares() {
        if (spares == null) {
            spares = new Spares(kind);
        }
        return spares;
    }

    private void matchKey(Item item) {
        List<NaturalKeys.Match> matches = keys().matches(item.message()).stream()
                .filter(match -> match.count() > 0 || isRival(item, match.claimer()))
                .toList();
        String names = String.join(
                "; ",
                ((RecordKind) kind)
                        .writer.naturalKeys().stream()
                                .map(key -> String.join(", ", key))
                                .toList());
        if (matches.size() > 1 || matches.stream().anyMatch(match -> match.count() > 1)) {
            item.fail(Result.REJECTED, "More than one record of the target has its natural key (" + names + ")");
            return;
        }
        for (NaturalKeys.Match match : matches) {
            if (isRival(item, match.claimer()) && !succeeds(match.claimer())) {
                String other = kind.origin(kind.entries.key(match.claimer()));
                item.fail(Result.REJECTED, "Has the same natural key (" + names + ") as " + other);
                return;
            }
            adopt(item, match.id(), match.hash());
        }
        keys().claim(item);
    }

    // One whose creation was refused holds no key.
    private boolean isRival(Item item, int claimer) {
        return claimer != IdTable.NONE
                && claimer != item.entry
                && (kind.entries.is(claimer, Entries.EXISTS | Entries.PENDING)
                        || !kind.entries.is(claimer, Marks.SETTLED));
    }

    /** A record that the source has replaced by another with the same natural key hands its target over. */
    private boolean succeeds(int claimer) {
        RecordKind records = (RecordKind) kind;
        String id = kind.entries.key(claimer);
        if (!kind.entries.is(claimer, Entries.EXISTS) || !records.canBeFound() || !Item.isId(id)) {
            return false;
        }
        boolean[] unreadable = {false};
        if (!Objects.requireNonNull(records.rows())
                        .find(List.of(id), _ -> unreadable[0] = true)
                        .isEmpty()
                || unreadable[0]) {
            return false;
        }
        kind.entries.forget(claimer);
        flow.commits.log(kind.entries, claimer);
        return true;
    }

    // After a write in doubt, what the target made of the message is no difference.
    private void adopt(Item item, @Nullable String id, long held) {
        boolean isOwn = item.is(Entries.PENDING);
        long hash = isOwn ? kind.entries.hash(item.entry) : held;
        kind.entries.exists(item.entry, id, hash);
        if (flow.otherWay != null) {
            if (!isOwn && hash != item.hash) {
                // Neither side has a claim to be the newer.
                kind.entries.hashes(item.entry, Entries.UNKNOWN, Entries.UNKNOWN);
            }
            flow.otherWay.paired(kind, item, isOwn || hash == item.hash);
        }
        flow.commits.log(kind.entries, item.entry);
    }

    private NaturalKeys keys() {
        if (keys == null) {
            keys = new NaturalKeys((RecordKind) kind);
        }
        return keys;
    }

    @Override
    public void close() {
        try (NaturalKeys _ = keys;
                Spares _ = spares) {
            keys = null;
            spares = null;
        }
    }
}
