package dev.coax.migrate.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.Problem;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the calls that create and update records, and has the journal follow what comes of each. */
final class Writes {
    private final Flow flow;

    Writes(Flow flow) {
        this.flow = flow;
    }

    /** Starts to create rows in the open transaction, and returns what completes that. */
    Runnable createLater(Kind kind, List<Item> items) {
        Supplier<List<Outcome>> outcomes = kind.destination.createLater(messages(items));
        return () -> note(items, outcomes.get(), (item, outcome) -> created(item, outcome, false));
    }

    void create(Kind kind, List<Item> items) {
        Entries entries = kind.entries;
        Set<Item> resent = Set.copyOf(Item.those(items, item -> item.is(Entries.PENDING)));
        Consumer<Item> intend = item -> {
            if (!item.is(Entries.PENDING)) {
                entries.pending(item.entry, System.currentTimeMillis(), item.hash, kind.keyPrintOf(item.message()));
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

    void update(Kind kind, List<Item> items) {
        Entries entries = kind.entries;
        for (Item item : items) {
            if (!kind.destination.canUpdate() || entries.target(item.entry) == null) {
                item.fail(
                        Result.REJECTED,
                        "Differs from what the target holds, but " + kind.destination.names.name()
                                + (kind.destination.canUpdate() ? " gives no ids to update by" : " cannot update"));
            }
        }

        // Were the old hash kept, a source that went back to it would hide a write that had been made.
        Consumer<Item> intend = item -> {
            entries.hashes(item.entry, Entries.UNKNOWN, entries.held(item.entry));
            flow.commits.log(entries, item.entry);
        };
        BiConsumer<Item, Outcome> updated = (item, outcome) -> {
            if (outcome instanceof Outcome.Done done) {
                String id = done.id() != null ? done.id() : item.targetId();
                if (!id.equals(item.targetId())) {
                    flow.relink();
                }
                written(item, id, Result.UPDATED, done.lost());
            }
        };
        Set<String> all = kind.properties();
        Map<Set<String>, List<Item>> groups = new LinkedHashMap<>();
        for (Item item : Item.those(items, each -> each.result == null)) {
            groups.computeIfAbsent(Objects.requireNonNullElse(item.onlyProperties, all), _ -> new ArrayList<>())
                    .add(item);
        }
        groups.forEach((properties, group) ->
                flow.commits.write(kind.destination, group, Batches.USUAL, intend, some -> {
                    List<String> ids = some.stream().map(Item::targetId).toList();
                    note(some, kind.destination.update(ids, messages(some), properties), updated);
                }));
    }

    private void note(List<Item> items, List<Outcome> outcomes, BiConsumer<Item, Outcome> inJournal) {
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            inJournal.accept(item, outcomes.get(i));
            switch (outcomes.get(i)) {
                case Outcome.Done _ -> {}
                case Outcome.Refused(List<Problem> problems) ->
                    item.reject(refusal(item.kind, Secrets.ofTarget(item, problems)));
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
            item.problems = refusal(item.kind, Secrets.ofTarget(item, lost));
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

    private static List<Object> messages(List<Item> items) {
        List<Object> messages = new ArrayList<>(items.size());
        items.forEach(item -> messages.add(item.message()));
        return messages;
    }
}
