package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which records the target lacks and which have changed, and has those written. */
final class Sender implements Sink {
    private static final int MOST_ROUNDS_IN_DOUBT = 5;

    private final Flow flow;
    private final Doubts doubts;
    private final Writes writes;

    private final Map<Kind, Matcher> matchers = new HashMap<>();

    Sender(Flow flow) {
        this.flow = flow;
        this.writes = new Writes(flow);
        this.doubts = new Doubts(flow.settings.settling);
    }

    Matcher matcher(Kind kind) {
        return matchers.computeIfAbsent(kind, _ -> new Matcher(flow, kind));
    }

    @Override
    public void accept(Kind kind, List<Item> items) {
        List<Item> open = items;
        for (int round = 0; round < MOST_ROUNDS_IN_DOUBT && !open.isEmpty(); round++) {
            writes.create(kind, allButCreate(kind, open, round == 0 ? doubts.startedAt : System.currentTimeMillis()));
            open = Item.those(open, item -> item.result == null);
        }
        for (Item item : open) {
            if (item.is(Entries.PENDING)) {
                Doubts.list(item);
            } else {
                item.fail(Result.IN_DOUBT, item.doubt + ", so it may not have been updated; the next run tries again");
            }
        }
    }

    @Override
    public @Nullable Runnable begin(Kind kind, List<Item> items) {
        if (!flow.commits.isInTransactionOf(kind.destination)) {
            return null;
        }
        return writes.createLater(kind, allButCreate(kind, items, doubts.startedAt));
    }

    /** Settles or lists the writes in doubt that no item of this run has brought up. */
    void settleRest(Kind kind) {
        if (new Abandoned(flow, kind).settle(doubts) && flow.otherWay != null) {
            flow.otherWay.introduce();
        }
        Entries entries = kind.entries;
        List<Problem> advice = List.of(new Problem("", null, "It " + Doubts.ADVICE));
        entries.where(entry -> entries.is(entry, Entries.PENDING) && !entries.is(entry, Marks.LISTED))
                .forEach(entry -> flow.report(Result.IN_DOUBT, kind, entry, advice));
    }

    @Override
    public void finished(Item item) {
        Entries entries = item.kind.entries;
        if (item.entry == IdTable.NONE || (item.isRepeat && !item.hasFailed())) {
            return;
        }
        if (item.result == Result.IN_DOUBT) {
            entries.mark(item.entry, Marks.LISTED);
        }
        boolean retry = (item.hasFailed() || item.is(Marks.COVERED | Marks.PARTIAL)) && flow.readsChanges(item.kind);
        if (retry != item.is(Entries.RETRY)) {
            entries.unmark(item.entry, Entries.RETRY);
            entries.mark(item.entry, retry ? Entries.RETRY : 0);
            flow.commits.log(entries, item.entry);
        }
    }

    /** Returns the items that are to be created. */
    private List<Item> allButCreate(Kind kind, List<Item> items, long earlierCallsEndedBy) {
        doubts.settle(
                Item.those(items, item -> item.message != null && item.is(Entries.PENDING)),
                matcher(kind),
                earlierCallsEndedBy);
        List<Item> fresh = new ArrayList<>(items.size());
        List<Item> known = new ArrayList<>(0);
        sort(kind, items, known, fresh);
        List<Item> changed = Item.those(known, item -> !isUnchanged(item));
        if (flow.otherWay != null) {
            changed = flow.otherWay.screen(kind, known, changed);
            fresh = flow.otherWay.screenNew(kind, fresh);
        }
        writes.update(kind, Item.those(changed, item -> item.result == null));
        // One that an equal row has beaten to its match waits for the next round.
        return Item.those(fresh, item -> item.result == null && (!item.is(Entries.PENDING) || Doubts.canResend(item)));
    }

    private void sort(Kind kind, List<Item> items, List<Item> known, List<Item> fresh) {
        Matcher matcher = matcher(kind);
        for (Item item : items) {
            if (item.postponed != null) {
                // Stored with the write, in case the run dies before it has set the link.
                kind.entries.mark(item.entry, Entries.RETRY);
            }
            if (item.message == null) {
                assume(item);
            } else if (!item.hasFailed()) {
                (isKnown(item, matcher) ? known : fresh).add(item);
            }
        }
    }

    private boolean isKnown(Item item, Matcher matcher) {
        if (item.kind instanceof JoinKind && item.is(Entries.EXISTS) && !isSamePair(item)) {
            letGo(item, matcher);
        }
        boolean isPending = item.is(Entries.PENDING);
        if (!item.is(Entries.EXISTS) && matcher.isActive() && !(isPending && Doubts.canResend(item))) {
            matcher.match(item);
            if (isPending && item.is(Entries.EXISTS) && item.hash == item.kind.entries.hash(item.entry)) {
                item.result = Result.CREATED;
            }
        }
        return item.is(Entries.EXISTS);
    }

    /** Parts a join row from its entry, because an end has another id now, or a deletion of it is in doubt. */
    private void letGo(Item item, Matcher matcher) {
        Entries entries = item.kind.entries;
        String old = item.targetId();
        long held = entries.held(item.entry);
        if (flow.otherWay != null) {
            flow.otherWay.unpair(item.kind, item.entry);
        }
        matcher.release(item.entry);
        flow.commits.log(entries, item.entry);
        if (held != item.hash && flow.otherWay == null && matcher.takesSpare(held)) {
            // Under a key that the source never gives, the old row is gone like any other.
            int entry = entries.enter("(old ids) " + old);
            entries.exists(entry, old, held);
            flow.commits.log(entries, entry);
        }
    }

    private static boolean isSamePair(Item item) {
        return item.hash == item.kind.entries.hash(item.entry);
    }

    private static boolean isUnchanged(Item item) {
        if (item.result == null && item.hash == item.kind.entries.hash(item.entry)) {
            item.result = Result.UNCHANGED;
        }
        return item.result != null;
    }

    /** In a dry run, a record whose message needs an id that does not exist yet. */
    private static void assume(Item item) {
        item.result = item.is(Entries.EXISTS) ? Result.UPDATED : Result.CREATED;
        if (item.result == Result.CREATED) {
            item.kind.entries.exists(item.entry, item.kind.destination.madeUp().id(), Entries.UNKNOWN);
            item.kind.entries.mark(item.entry, Marks.FRESH);
        }
    }

    @Override
    public void close() {
        matchers.values().forEach(Matcher::close);
    }
}
