package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Linking;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes one batch of items to the sink, each after the records that it links to. It reads by id those that the run has
 * not met yet. One serves a whole pass. */
final class Scheduler {
    /** Past this many waiting items, a link that can be set later is not followed. */
    private static final int MOST_PARKED = 20_000;

    /** Set when it writes a record without one of its links. */
    boolean leftLinksEmpty;

    private final Flow flow;
    private final Sink sink;
    private final Deque<Item> queue = new ArrayDeque<>();
    private final Parking parking;
    private final Set<Resolver.Slot> wanted = new LinkedHashSet<>();
    private final Map<Kind, List<Item>> ready = new LinkedHashMap<>();

    /** Completes the last wave of the batch before. */
    private @Nullable Runnable unfinished;

    Scheduler(Flow flow, Sink sink, Consumer<String> onClosedCycle) {
        this.flow = flow;
        this.sink = sink;
        this.parking = new Parking(queue, onClosedCycle);
    }

    /** Takes a batch, and is done with it. */
    void settle(List<Item> items) {
        begin(items);
        complete();
    }

    /** Takes a batch, whose last write may still be under way until {@link #complete}, or the next batch. */
    void begin(List<Item> items) {
        queue.addAll(items);
        while (true) {
            for (Item item = queue.poll(); item != null; item = queue.poll()) {
                attempt(item);
            }
            if (!ready.isEmpty()) {
                write();
            } else if (!wanted.isEmpty()) {
                fetch();
            } else if (parking.size() == 0) {
                parking.clear();
                return;
            } else if (unfinished != null) {
                complete();
            } else {
                parking.breakCycles();
            }
        }
    }

    void complete() {
        Runnable rest = unfinished;
        unfinished = null;
        if (rest != null) {
            rest.run();
        }
    }

    private void attempt(Item item) {
        if (item.hasFailed()) {
            pass(item);
            return;
        }
        if (!item.isStarted) {
            item.isStarted = true;
            Resending.postponeAsBefore(item, flow.resolver);
            if (parking.holdsBack(item)) {
                return;
            }
        }
        if (item.isRepeat && awaitsFirst(item)) {
            return;
        }
        List<Resolver.Need> needs = flow.resolver.convert(item);
        if (!needs.isEmpty() && unfinished != null) {
            // What waits for what must not depend on when the last commit was.
            complete();
            queue.addFirst(item);
        } else if (!needs.isEmpty()) {
            await(item, needs);
        } else if (item.hasFailed()) {
            pass(item);
        } else if (item.entry == IdTable.NONE ? enter(item) : item.isRepeat) {
            repeat(item);
        } else if (item.isInRepeat()) {
            item.fail(Result.REJECTED, "Is in a record that has the key of an earlier one, but other values");
            pass(item);
        } else {
            makeReady(item);
        }
    }

    /** Gives a record with no id its entry, and tells whether this run has met it before. */
    private static boolean enter(Item item) {
        if (item.object() instanceof JoinKind.Pair pair) {
            Embedded.giveKey(item, pair);
        } else if (item.message != null && item.kind instanceof RecordKind kind) {
            kind.naturalKeysOf(item.message).stream()
                    .findFirst()
                    .ifPresent(key -> item.key = Item.NO_ID + "key " + key);
        }
        item.entry = item.kind.entries.enter(item.key);
        item.isRepeat = item.is(Marks.SEEN);
        item.kind.entries.mark(item.entry, Marks.SEEN);
        return item.isRepeat;
    }

    // Pages of a live system overlap, and an embedded value recurs, so the same content twice is one record.
    private void repeat(Item item) {
        if (awaitsFirst(item)) {
            return;
        }
        if (item.is(Marks.PARTIAL)
                || item.message == null
                || (item.hash == item.kind.entries.hash(item.entry) && !item.is(Marks.FAILED))) {
            pass(item);
        } else if (flow.readsChanges(item.kind)) {
            item.isRepeat = false;
            item.kind.entries.unmark(item.entry, Marks.SETTLED | Marks.FAILED);
            makeReady(item);
        } else {
            String key = Item.isId(item.key) ? "id" : "natural key";
            item.fail(
                    Result.REJECTED,
                    "Has the " + key + " of an earlier record, "
                            + (item.is(Marks.FAILED) ? "which was not written" : "but other values"));
            pass(item);
        }
    }

    private boolean awaitsFirst(Item item) {
        complete();
        boolean waits = !item.is(Marks.SETTLED);
        if (waits) {
            parking.park(item, List.of(new Resolver.Need(new Resolver.Slot(item.kind, item.entry), null)));
        }
        return waits;
    }

    private void await(Item item, List<Resolver.Need> needs) {
        List<Problem> problems = new ArrayList<>(0);
        for (Resolver.Need need : needs) {
            Problem problem = obstacle(item, need);
            if (problem != null) {
                problems.add(problem);
            }
        }
        if (!problems.isEmpty()) {
            item.reject(problems);
            pass(item);
            return;
        }
        parking.park(item, needs);
        for (Resolver.Need need : needs) {
            if (need.on() instanceof Resolver.Slot slot && !slot.is(Marks.SEEN)) {
                wanted.add(slot);
            } else if (need.on() instanceof Item embedded && !embedded.isStarted) {
                embedded.isStarted = true;
                queue.add(embedded);
            }
        }
    }

    /** Why a need will never be met, if so. */
    private static @Nullable Problem obstacle(Item item, Resolver.Need need) {
        if (need.on() instanceof Item linked) {
            return linked.isFinished ? new Problem("", null, dependsOn(linked.origin())) : null;
        }
        Resolver.Slot slot = (Resolver.Slot) need.on();
        if (!slot.is(Marks.SETTLED)) {
            return null;
        }
        RecordKind kind = (RecordKind) slot.kind();
        String path = item.kind.pathTo(item, kind, slot.key());
        return slot.is(Marks.ABSENT)
                ? new Problem(path, kind.told(slot.key()), Linking.unknown(kind.writer.type()))
                : new Problem(path, null, dependsOn(kind.origin(slot.key())));
    }

    private static String dependsOn(String origin) {
        return "Depends on " + origin + ", which was not migrated";
    }

    private void makeReady(Item item) {
        ready.computeIfAbsent(item.kind, _ -> new ArrayList<>()).add(item);
        parking.passed(item);
    }

    private void pass(Item item) {
        parking.passed(item);
        finish(item);
    }

    private void write() {
        Map<Kind, List<Item>> wave = new LinkedHashMap<>(ready);
        ready.clear();
        wave.forEach((kind, items) -> {
            boolean isLast = wave.size() == 1 && parking.size() == 0 && kind.isSelfContained();
            Runnable rest = isLast ? sink.begin(kind, items) : null;
            complete();
            if (rest != null) {
                unfinished = () -> {
                    rest.run();
                    items.forEach(this::finish);
                };
            } else {
                sink.accept(kind, items);
                items.forEach(this::finish);
            }
        });
    }

    private void fetch() {
        Map<RecordKind, List<Integer>> byKind = new LinkedHashMap<>();
        for (Resolver.Slot slot : wanted) {
            if (parking.size() <= MOST_PARKED || !parking.doWithout(slot)) {
                byKind.computeIfAbsent((RecordKind) slot.kind(), _ -> new ArrayList<>())
                        .add(slot.entry());
            }
        }
        wanted.clear();
        byKind.forEach((kind, entries) -> {
            queue.addAll(flow.fetch(kind, entries));
            entries.stream()
                    .filter(entry -> kind.entries.is(entry, Marks.ABSENT))
                    .forEach(entry -> parking.wake(new Resolver.Slot(kind, entry)));
        });
    }

    private void finish(Item item) {
        item.isStarted = true;
        item.isFinished = true;
        Kind kind = item.kind;
        if (item.entry != IdTable.NONE && !item.isRepeat) {
            boolean isPartial = item.postponed != null && item.is(Entries.EXISTS);
            leftLinksEmpty |= isPartial;
            kind.entries.mark(
                    item.entry, Marks.SETTLED | (item.hasFailed() ? Marks.FAILED : isPartial ? Marks.PARTIAL : 0));
        }
        if (item.hasFailed()) {
            // Its earlier version, and what that embedded, must not pass for deleted.
            kind.hasNamelessFailures |= item.entry == IdTable.NONE;
            if (item.result != Result.DIFFERENT && (item.entry == IdTable.NONE || item.is(Entries.EXISTS))) {
                kind.outdated = item.key;
            }
            item.root().kind.embedded.forEach(inner -> inner.mayHideRecords = true);
        }
        sink.finished(item);
        flow.findings.count(item);
        parking.finished(item);
        if (!item.hasFailed()
                || item.result == Result.DIFFERENT
                || (item.result == Result.REJECTED && !item.is(Entries.EXISTS))) {
            queue.addAll(flow.embedded.in(item));
        }
    }
}
