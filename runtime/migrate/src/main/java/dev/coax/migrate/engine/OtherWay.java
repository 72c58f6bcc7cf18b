package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.Filled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one direction of a sync does about the other. It writes over a record only if that still holds what the two
 * sides last agreed on, and tells the other direction that what it wrote is no change.
 */
final class OtherWay {
    private final Flow flow;
    private final Flow back;
    private final Map<Kind, @Nullable Kind> opposites = new HashMap<>();
    private final Map<Kind, Boolean> inDoubt = new HashMap<>();

    /** The items whose target has a change in what only the other direction carries. */
    private final Set<Item> crossing = new HashSet<>();

    OtherWay(Flow flow, Flow back) {
        this.flow = flow;
        this.back = back;
        for (Kind kind : flow.kinds.all()) {
            Kind opposite = back.kinds.named(kind.name);
            opposites.put(kind, opposite);
            Syncable.require(kind, opposite);
        }
    }

    /** Lets the other direction know the records that a one-way migration wrote, and tells whether there were any. */
    boolean introduce() {
        boolean any = false;
        for (Kind kind : flow.kinds.all()) {
            Kind opposite = opposites.get(kind);
            for (int entry = 0; opposite != null && entry < kind.entries.size(); entry++) {
                String id = kind.entries.target(entry);
                if (id != null && !opposite.entries.is(opposite.entries.enter(id), Entries.EXISTS)) {
                    expect(opposite, id, kind.entries.key(entry), Entries.UNKNOWN, true);
                    flow.journal.flushIfFull();
                    any = true;
                }
            }
        }
        return any;
    }

    /** Of the changed items, those that may be written. The others get their results. */
    List<Item> screen(Kind kind, List<Item> known, List<Item> changed) {
        if (!(opposites.get(kind) instanceof RecordKind opposite)) {
            return changed;
        }
        Set<Item> echoes = new HashSet<>();
        for (Item item : known) {
            int twin = twin(item, opposite);
            if (item.is(Marks.COVERED)) {
                item.result = Result.UNCHANGED;
                item.isUncounted = true;
            } else if (item.result == null ? isEcho(item, opposite) : opposite.entries.held(twin) == Entries.UNKNOWN) {
                if (item.result == null && !oneWayIn(kind).isEmpty()) {
                    echoes.add(item);
                } else {
                    accept(item, opposite, twin);
                }
            }
        }
        List<Item> open = Item.those(changed, item -> item.result == null);
        Map<String, List<Problem>> unreadable = new HashMap<>();
        Map<String, Mirror.Held> now = Objects.requireNonNull(kind.mirror())
                .find(open.stream().map(Item::targetId).toList(), bad -> {
                    if (bad.id() != null) {
                        unreadable.put(bad.id(), bad.problems());
                    }
                });
        for (Item item : open) {
            Mirror.Held held = now.get(item.targetId());
            if (echoes.contains(item) && !bringsNews(item, held)) {
                accept(item, opposite, twin(item, opposite));
                continue;
            }
            holdLinks(item);
            if (held != null) {
                compare(item, held, opposite);
            } else if (unreadable.containsKey(item.targetId())) {
                item.reject(Objects.requireNonNull(unreadable.get(item.targetId())));
            } else {
                conflict(item, opposite, "Has changed, but " + opposite.origin(item.targetId()) + " was deleted");
            }
        }
        return open;
    }

    /** Holds back new records while they could be what the other direction left in doubt. */
    List<Item> screenNew(Kind kind, List<Item> fresh) {
        fresh.forEach(this::holdLinks);
        Kind opposite = opposites.get(kind);
        if (opposite != null && inDoubt.computeIfAbsent(opposite, Flow::hasDoubts)) {
            for (Item item : Item.those(fresh, each -> each.result == null && !each.is(Entries.PENDING))) {
                item.fail(
                        Result.REJECTED,
                        "Could be a record that the other side's write left in doubt; settle that first");
            }
        }
        return fresh;
    }

    /** The item's record was created or updated. */
    void wrote(Kind kind, Item item) {
        Kind opposite = opposites.get(kind);
        // What is read again is counted only if it is written, and not merely to set a link that was left empty.
        item.isUncounted &= !item.is(Marks.PAIRED) || item.is(Marks.FRESH);
        if (flow.pretends && opposite != null) {
            // The target is as it was, which must not pass for a change of its own.
            if (item.result == Result.UPDATED) {
                opposite.entries.mark(twin(item, opposite), Marks.COVERED);
            }
        } else if (item.hasFailed() && opposite instanceof RecordKind) {
            // The target has dropped a value, and must not take it from the source as well.
            kind.entries.hashes(item.entry, Entries.UNKNOWN, Entries.UNKNOWN);
            flow.commits.log(kind.entries, item.entry);
            paired(kind, item, false);
            opposite.entries.mark(twin(item, opposite), Marks.COVERED);
        } else {
            paired(kind, item, !crossing.remove(item));
        }
    }

    /** The item's entry has its target, which either agrees with it or is yet to be compared. */
    void paired(Kind kind, Item item, boolean agrees) {
        Kind opposite = opposites.get(kind);
        if (opposite instanceof JoinKind join) {
            expect(join, item.targetId(), item.key, Entries.UNKNOWN, true);
        } else if (opposite != null) {
            boolean isTrusted = kind.entries.held(item.entry) != Entries.UNKNOWN;
            expect(
                    opposite,
                    item.targetId(),
                    item.key,
                    isTrusted ? reflection(item, opposite) : Entries.UNKNOWN,
                    agrees);
        }
    }

    /** The entry's record is in neither system any more. */
    void unpair(Kind kind, int entry) {
        Kind opposite = opposites.get(kind);
        String id = kind.entries.target(entry);
        if (opposite != null && id != null) {
            int twin = opposite.entries.enter(id);
            opposite.entries.forget(twin);
            flow.commits.log(opposite.entries, twin);
        }
    }

    /** Whether the other direction has already reported this gone record's twin as a conflict. */
    boolean isReported(Kind kind, int entry) {
        Kind opposite = opposites.get(kind);
        String id = kind.entries.target(entry);
        return opposite != null && id != null && opposite.entries.is(opposite.entries.enter(id), Marks.FAILED);
    }

    /** Keeps the other direction from deleting what a new or changed record links to. */
    private void holdLinks(Item item) {
        for (Resolver.Slot linked : flow.resolver.linksOf(item)) {
            Kind opposite = opposites.get(linked.kind());
            String id = linked.kind().entries.target(linked.entry());
            if (opposite != null && id != null) {
                opposite.entries.mark(opposite.entries.enter(id), Marks.LINKED);
            }
        }
    }

    /** Whether an echo has something that the target lacks, in the properties that go only this way. */
    private boolean bringsNews(Item item, Mirror.@Nullable Held held) {
        // An absent value is only what the other direction could not give.
        Set<String> news = held == null
                ? Set.of()
                : Differences.among(item.kind, item.message(), held.message()).stream()
                        .filter(property -> RecordKind.isPresent(Fingerprint.valueOf(property, item.message())))
                        .map(Filled::name)
                        .filter(oneWayIn(item.kind)::contains)
                        .collect(Collectors.toSet());
        item.onlyProperties = news.isEmpty() ? null : news;
        return !news.isEmpty();
    }

    private Set<String> oneWayIn(Kind kind) {
        return flow.direction
                .oneWay()
                .getOrDefault(((RecordKind) kind).writer.type().getCanonicalName(), Set.of());
    }

    private boolean isEcho(Item item, RecordKind opposite) {
        if (!item.is(Entries.ECHO)) {
            return false;
        }
        long written = opposite.entries.held(twin(item, opposite));
        return written != Entries.UNKNOWN && reflection(item, opposite) == written;
    }

    private void accept(Item item, RecordKind opposite, int twin) {
        Entries entries = item.kind.entries;
        item.result = item.result == null ? Result.UNCHANGED : item.result;
        entries.unmark(item.entry, Entries.ECHO);
        entries.hashes(item.entry, item.hash, entries.held(item.entry));
        opposite.entries.hashes(twin, opposite.entries.hash(twin), reflection(item, opposite));
        flow.commits.log(entries, item.entry);
        flow.commits.log(opposite.entries, twin);
    }

    private void compare(Item item, Mirror.Held held, RecordKind opposite) {
        Kind kind = item.kind;
        long stored = kind.fingerprint(held.message());
        if (stored != item.hash && stored != kind.entries.held(item.entry)) {
            String differences = String.join(", ", Differences.names(kind, item.message(), held.message()));
            conflict(
                    item,
                    opposite,
                    "Has changed, and so has " + opposite.origin(item.targetId()) + ": they differ in " + differences);
            return;
        }
        int twin = twin(item, opposite);
        boolean isRead = !opposite.entries.is(twin, Entries.ECHO);
        if (isRead && back.hashOf(opposite, held.read()) != opposite.entries.hash(twin)) {
            crossing.add(item);
        }
        if (stored == item.hash) {
            item.result = Result.UNCHANGED;
            kind.entries.exists(item.entry, item.targetId(), item.hash);
            if (isRead && !crossing.contains(item)) {
                // Nothing is written, so the other direction has nothing new to look at.
                accept(item, opposite, twin);
            } else {
                flow.commits.log(kind.entries, item.entry);
                paired(kind, item, !crossing.remove(item));
            }
        }
    }

    private static void conflict(Item item, RecordKind opposite, String sentence) {
        item.fail(Result.CONFLICT, sentence);
        opposite.entries.mark(twin(item, opposite), Marks.COVERED);
    }

    private void expect(Kind opposite, String id, String source, long reflection, boolean isEcho) {
        int twin = opposite.entries.enter(id);
        opposite.entries.exists(twin, source, reflection);
        if (opposite instanceof JoinKind join) {
            long hash = join.fingerprint(join.row(source));
            join.entries.hashes(twin, hash, hash);
        } else {
            opposite.entries.hashes(twin, Entries.UNKNOWN, reflection);
            opposite.entries.mark(twin, isEcho ? Entries.ECHO : 0);
        }
        // It may be in neither the scan that is over, nor the changes to come.
        opposite.entries.mark(twin, Marks.PAIRED);
        opposite.entries.unmark(twin, Marks.ABSENT);
        flow.commits.log(opposite.entries, twin);
    }

    /** The fingerprint of the item's source record, as the other direction would write it. */
    private static long reflection(Item item, Kind opposite) {
        List<Mirror.Held> held = new ArrayList<>(Objects.requireNonNull(opposite.mirror())
                .reflect(List.of(Objects.requireNonNull(item.source)), _ -> {}));
        return held.isEmpty()
                ? Entries.UNKNOWN
                : opposite.fingerprint(held.getFirst().message());
    }

    private static int twin(Item item, Kind opposite) {
        return opposite.entries.enter(item.targetId());
    }
}
