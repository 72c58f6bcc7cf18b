package dev.coax.migrate.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.Filled;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Creates the records that the target lacks, and updates those that have changed. */
final class Sender implements Sink {
    private static final int MOST_ROUNDS_IN_DOUBT = 5;

    private final Flow flow;
    private final Doubts doubts;
    private final long startedAt = System.currentTimeMillis();
    private final Map<Kind, Matcher> matchers = new HashMap<>();

    Sender(Flow flow) {
        this.flow = flow;
        this.doubts = new Doubts(flow.settings.settling);
    }

    Matcher matcher(Kind kind) {
        return matchers.computeIfAbsent(kind, _ -> new Matcher(flow, kind));
    }

    @Override
    public void accept(Kind kind, List<Item> items) {
        List<Item> open = items;
        for (int round = 0; round < MOST_ROUNDS_IN_DOUBT && !open.isEmpty(); round++) {
            create(kind, allButCreate(kind, open, round == 0 ? startedAt : System.currentTimeMillis()));
            open = those(open, item -> item.result == null);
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
        List<Item> fresh = allButCreate(kind, items, startedAt);
        Supplier<List<Outcome>> outcomes = kind.destination.createLater(messages(fresh));
        return () -> note(fresh, outcomes.get(), (item, outcome) -> created(item, outcome, false));
    }

    @Override
    public void finished(Item item) {
        Entries entries = item.kind.entries;
        if (item.entry == IdTable.NONE || item.isRepeat) {
            return;
        }
        if (item.result == Result.IN_DOUBT) {
            entries.mark(item.entry, Marks.LISTED);
        }
        boolean retry = (item.hasFailed() || item.is(Marks.COVERED)) && flow.readsChanges(item.kind);
        if (retry != item.is(Entries.RETRY)) {
            entries.unmark(item.entry, Entries.RETRY);
            entries.mark(item.entry, retry ? Entries.RETRY : 0);
            flow.commits.log(entries, item.entry);
        }
    }

    /** Returns the items that are to be created. */
    private List<Item> allButCreate(Kind kind, List<Item> items, long earlierCallsEndedBy) {
        Matcher matcher = matcher(kind);
        doubts.settle(
                those(items, item -> item.message != null && item.is(Entries.PENDING)), matcher, earlierCallsEndedBy);
        List<Item> fresh = new ArrayList<>(items.size());
        List<Item> known = new ArrayList<>(0);
        for (Item item : items) {
            if (item.message == null) {
                assume(item);
            } else if (!item.hasFailed()) {
                (isKnown(item, matcher) ? known : fresh).add(item);
            }
        }
        List<Item> changed = those(known, item -> !isUnchanged(item));
        if (flow.otherWay != null) {
            changed = flow.otherWay.screen(kind, known, changed);
            fresh = flow.otherWay.screenNew(kind, fresh);
        }
        update(kind, those(changed, item -> item.result == null));
        // One that an equal row has beaten to its match waits for the next round.
        return those(fresh, item -> item.result == null && (!item.is(Entries.PENDING) || Doubts.canResend(item)));
    }

    private boolean isKnown(Item item, Matcher matcher) {
        if (item.kind instanceof JoinKind && item.is(Entries.EXISTS) && !isSamePair(item)) {
            // One of its ends has been created anew, so the old row is not this one.
            item.kind.entries.forget(item.entry);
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

    private void create(Kind kind, List<Item> items) {
        Entries entries = kind.entries;
        Set<Item> resent = Set.copyOf(those(items, item -> item.is(Entries.PENDING)));
        Consumer<Item> intend = item -> {
            if (!item.is(Entries.PENDING)) {
                entries.pending(
                        item.entry,
                        System.currentTimeMillis(),
                        item.hash,
                        matcher(kind).keyOf(item));
                flow.commits.log(entries, item.entry);
            }
        };
        flow.commits.write(
                kind.destination,
                items,
                kind.destination.batchSize(),
                intend,
                some -> note(
                        some,
                        kind.destination.create(messages(some), keys(some)),
                        (item, outcome) -> created(item, outcome, resent.contains(item))));
    }

    private void created(Item item, Outcome outcome, boolean wasResent) {
        Entries entries = item.kind.entries;
        if (outcome instanceof Outcome.Done done) {
            entries.mark(item.entry, Marks.FRESH);
            written(item, item.kind.targetId(item, done.id()), Result.CREATED, done.lost());
            flow.reusedIds.check(item);
        } else if (item.is(Entries.PENDING)
                && (outcome instanceof Outcome.Refused || (outcome instanceof Outcome.Stopped && !wasResent))) {
            entries.forget(item.entry);
            flow.commits.log(entries, item.entry);
        }
    }

    private void update(Kind kind, List<Item> items) {
        Entries entries = kind.entries;
        for (Item item : items) {
            if (!kind.destination.canUpdate() || entries.target(item.entry) == null) {
                item.fail(
                        Result.REJECTED,
                        "Differs from what the target holds, but " + kind.destination.names.name()
                                + (kind.destination.canUpdate() ? " gives no ids to update by" : " cannot update"));
            }
        }
        Set<String> properties =
                new LinkedHashSet<>(kind.filled.stream().map(Filled::name).toList());
        // Were the old hash kept, a source that went back to it would hide a write that had been made.
        Consumer<Item> intend = item -> {
            entries.hashes(item.entry, Entries.UNKNOWN, entries.held(item.entry));
            flow.commits.log(entries, item.entry);
        };
        BiConsumer<Item, Outcome> updated = (item, outcome) -> {
            if (outcome instanceof Outcome.Done done) {
                written(item, done.id() != null ? done.id() : targetOf(item), Result.UPDATED, done.lost());
            }
        };
        flow.commits.write(kind.destination, those(items, item -> item.result == null), Batches.USUAL, intend, some -> {
            List<String> ids = some.stream().map(Sender::targetOf).toList();
            note(some, kind.destination.update(ids, messages(some), properties), updated);
        });
    }

    private void note(List<Item> items, List<Outcome> outcomes, BiConsumer<Item, Outcome> inJournal) {
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            inJournal.accept(item, outcomes.get(i));
            switch (outcomes.get(i)) {
                case Outcome.Done _ -> {}
                case Outcome.Refused(List<Problem> problems) -> item.reject(refusal(item.kind, problems));
                case Outcome.InDoubt(String reason) -> item.doubt = reason;
                case Outcome.Stopped(RuntimeException cause) -> flow.commits.stop(cause);
            }
        }
    }

    /** The target's problems, for the source's record. The target names a record only by its place in a batch. */
    static List<Problem> refusal(Kind kind, List<Problem> problems) {
        String name = kind.destination.names.name();
        return problems.isEmpty()
                ? List.of(new Problem("", null, "Refused by " + name))
                : problems.stream()
                        .map(problem -> new Problem(
                                null,
                                problem.path().isEmpty() ? "" : "to " + name + '.' + problem.path(),
                                problem.value(),
                                problem.reason(),
                                problem.cause()))
                        .toList();
    }

    private void written(Item item, @Nullable String id, Result result, List<Problem> lost) {
        item.result = result;
        item.kind.entries.exists(item.entry, id, item.hash);
        if (!lost.isEmpty()) {
            // It counts as changed until the target keeps all of it.
            item.kind.entries.hashes(item.entry, Entries.UNKNOWN, item.hash);
            item.result = Result.DIFFERENT;
            item.problems = refusal(item.kind, lost);
        }
        flow.commits.log(item.kind.entries, item.entry);
        if (flow.otherWay != null) {
            flow.otherWay.wrote(item.kind, item);
        }
    }

    /** Made only when asked for, since a database has no use for them. */
    private List<String> keys(List<Item> items) {
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                Item item = items.get(index);
                String write = String.join(
                        " ",
                        flow.journal.id().toString(),
                        flow.side,
                        item.kind.name,
                        Long.toString(item.kind.entries.since(item.entry)),
                        item.key);
                return UUID.nameUUIDFromBytes(write.getBytes(UTF_8)).toString();
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }

    private static String targetOf(Item item) {
        return Objects.requireNonNull(item.kind.entries.target(item.entry));
    }

    private static List<Object> messages(List<Item> items) {
        List<Object> messages = new ArrayList<>(items.size());
        items.forEach(item -> messages.add(item.message()));
        return messages;
    }

    static List<Item> those(List<Item> items, Predicate<Item> test) {
        List<Item> found = new ArrayList<>();
        for (Item item : items) {
            if (test.test(item)) {
                found.add(item);
            }
        }
        return found;
    }

    @Override
    public void close() {
        matchers.values().forEach(Matcher::close);
    }
}
