package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.spi.Scanned;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the source's messages into items: gives each its key, and its object or its problems. */
final class Intake implements AutoCloseable {
    private final IdTable occurrences = new IdTable(1);
    private final Family none = new Family();

    /**
     * The items for rows of a scan. Those that this run has taken up by their ids are left out, unless a feed gives
     * them: it may have a newer version, and will not give that again.
     */
    List<Item> scanned(RecordKind kind, List<?> rows, boolean isFeed) {
        List<Item> items = new ArrayList<>(rows.size());
        for (Object row : rows) {
            Item item = item(kind, row);
            if (item.entry == IdTable.NONE || admit(item)) {
                items.add(item);
            } else if (isFeed && !item.is(Marks.FAILED)) {
                item.isRepeat = true;
                items.add(item);
            }
        }
        return built(kind, items);
    }

    /** The item for a row of a scan that gave no message, unless this run has taken it up. */
    List<Item> unreadable(Kind kind, Unreadable bad) {
        Item item = failed(kind, kind instanceof RecordKind ? bad.id() : null, bad.problems());
        return item.entry == IdTable.NONE || admit(item) ? List.of(item) : List.of();
    }

    /** The items for these entries, read by id. Those that the source lacks are marked. */
    List<Item> fetched(RecordKind kind, List<Integer> entries) {
        List<Item> items = new ArrayList<>(entries.size());
        for (int entry : entries) {
            kind.entries.unmark(entry, Marks.SETTLED | Marks.FAILED);
            kind.entries.mark(entry, Marks.SEEN | Marks.ABSENT);
        }
        if (kind.canBeFound()) {
            List<String> ids = entries.stream().map(kind.entries::key).toList();
            List<Item> all = new ArrayList<>();
            Objects.requireNonNull(kind.rows())
                    .find(ids, bad -> all.add(failed(kind, bad.id(), bad.problems())))
                    .forEach(row -> all.add(item(kind, row)));
            for (Item item : all) {
                if (item.is(Marks.ABSENT) && !item.is(Marks.SETTLED)) {
                    kind.entries.unmark(item.entry, Marks.ABSENT);
                    items.add(item);
                }
            }
        }
        entries.stream()
                .filter(entry -> kind.entries.is(entry, Marks.ABSENT))
                .forEach(entry -> kind.entries.mark(entry, Marks.SETTLED));
        // In the order asked, whatever order the source answers in.
        Map<Integer, Integer> places = new HashMap<>();
        entries.forEach(entry -> places.put(entry, places.size()));
        items.sort(Comparator.comparingInt(item -> places.getOrDefault(item.entry, 0)));
        return built(kind, items);
    }

    /** The item for one message, which the run does not take up. */
    Item single(RecordKind kind, Object message) {
        return built(kind, List.of(item(kind, message))).getFirst();
    }

    /** The items for the pairs in these rows of a join's way. */
    List<Item> pairs(JoinKind kind, List<?> rows, Distinct taken) {
        TypeReader.Way way = Objects.requireNonNull(kind.way);
        List<Item> items = new ArrayList<>(rows.size());
        for (Object row : rows) {
            int before = items.size();
            try {
                Object message = Batches.messageOf(row);
                if (taken.isFirst(message)) {
                    pairs(kind, way, message, items);
                }
            } catch (CoercionException e) {
                items.add(failed(kind, null, e.problems()));
            }
            if (row instanceof Scanned.Found<?> found) {
                items.subList(before, items.size()).forEach(item -> item.position = found.position());
            }
        }
        return items;
    }

    private void pairs(JoinKind kind, TypeReader.Way way, Object row, List<Item> items) {
        List<String> owners = Owning.ids(way.holders(), row);
        List<String> elements = Owning.ids(way.targets(), row);
        if (way.form() == TypeReader.Form.JOINED && (owners.isEmpty() || elements.isEmpty())) {
            String path = way.rows().names().nameOf((owners.isEmpty() ? way.holders() : way.targets()).path());
            Item item = failed(kind, null, List.of(new Problem(path, null, "is missing, but is required")));
            item.key = JoinKind.key(String.join(",", owners), String.join(",", elements), 1);
            items.add(item);
        }
        for (String owner : owners) {
            for (String element : elements) {
                long occurrence = 1;
                Item item = new Item(kind, JoinKind.key(owner, element, 1), none);
                item.entry = kind.entries.enter(item.key);
                if (item.is(Marks.SEEN)) {
                    occurrence += occurrences.count(kind.name + ' ' + item.key);
                    item.key = JoinKind.key(owner, element, occurrence);
                    item.entry = kind.entries.enter(item.key);
                }
                kind.entries.mark(item.entry, Marks.SEEN);
                item.object = new JoinKind.Pair(
                        new Family.Ref(kind.owner.writer.type(), owner),
                        new Family.Ref(kind.element.writer.type(), element),
                        occurrence);
                items.add(item);
            }
        }
    }

    private static boolean admit(Item item) {
        item.isRepeat = item.is(Marks.SCANNED);
        boolean isDue = item.isRepeat || !item.is(Marks.SEEN) || item.is(Marks.ABSENT);
        if (item.is(Marks.ABSENT)) {
            item.kind.entries.unmark(item.entry, Marks.ABSENT | Marks.SETTLED);
        }
        item.kind.entries.mark(item.entry, Marks.SEEN | Marks.SCANNED);
        return isDue;
    }

    private Item item(RecordKind kind, Object row) {
        Object message = Batches.messageOf(row);
        Item item;
        try {
            String id = Objects.requireNonNull(kind.rows()).idOf(message);
            item = new Item(kind, id != null ? id : standIn(kind, message), new Family());
            item.entry = id != null ? kind.entries.enter(id) : IdTable.NONE;
        } catch (CoercionException e) {
            item = failed(kind, null, e.problems());
        }
        item.source = message;
        item.position = row instanceof Scanned.Found<?> found ? found.position() : null;
        return item;
    }

    // An element is known by its place in its owner, so that a change to it is an update. Any other, by its content.
    private String standIn(RecordKind kind, Object message) {
        String within = null;
        for (Owning owning : kind.owners) {
            List<String> ids = owning.way.form() == TypeReader.Form.INVERSE
                    ? Owning.ids(owning.way.holders(), message)
                    : List.of();
            if (within == null && !ids.isEmpty()) {
                within = " of " + owning.owner.name + ' ' + ids.getFirst();
            }
        }
        if (within == null) {
            within = " like " + Fingerprint.text(Fingerprint.of(message));
        }
        return Item.NO_ID + '#' + occurrences.count(kind.name + within) + within;
    }

    private Item failed(Kind kind, @Nullable String id, List<Problem> problems) {
        Item item = new Item(kind, id != null ? id : Item.NO_ID.strip(), none);
        item.entry = id != null ? kind.entries.enter(id) : IdTable.NONE;
        item.result = Result.REJECTED;
        item.problems = problems;
        return item;
    }

    private static List<Item> built(RecordKind kind, List<Item> items) {
        if (items.isEmpty()) {
            return items;
        }
        List<Object> messages = new ArrayList<>(items.size());
        for (Item item : items) {
            if (item.source != null && !item.hasFailed()) {
                messages.add(item.source);
            }
        }
        Builder.Batch batch = kind.builder().prepare(messages);
        Messages rows = kind.builder().reader.messages();
        for (Item item : items) {
            try {
                if (item.source != null && !item.hasFailed()) {
                    item.object = batch.build(item.source, item.family);
                }
            } catch (CoercionException e) {
                item.reject(e.problems().stream()
                        .map(problem -> problem.at(Problems.withFirstRenamed(problem.path(), rows.names()::nameOf)))
                        .toList());
            }
        }
        return items;
    }

    @Override
    public void close() {
        occurrences.close();
    }
}
