package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.ChangeFeed;
import dev.coax.runtime.Counted;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.convert.Linking;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads each of the source's repositories in turn, and has a scheduler take every batch to a sink. */
final class Passes {
    /** Owners that bring whole collections are read fewer at a time. */
    private static final int FEW = 100;

    /** By kind, where the next reading of changes starts. */
    final Map<Kind, @Nullable String> cursors = new HashMap<>();

    private final Flow flow;
    private final Scheduler scheduler;
    private final List<Unreadable> unreadable = new ArrayList<>();

    Passes(Flow flow, Sink sink, Consumer<String> onClosedCycle) {
        this.flow = flow;
        this.scheduler = new Scheduler(flow, sink, onClosedCycle);
    }

    /** How many rows the passes will read, or -1 if that is not known. */
    static long total(Flow flow) {
        long total = 0;
        for (Kind kind : flow.kinds.all()) {
            Messages rows = kind.rows();
            if (rows != null) {
                if (!(rows.repository() instanceof Counted counted && counted.canCount())
                        || flow.cursor(kind) != null) {
                    return -1;
                }
                total += counted.count();
            }
        }
        return total;
    }

    /** Takes the records of every kind up to this one. */
    void recordsThrough(RecordKind last) {
        List<RecordKind> kinds = flow.kinds.records;
        // A link may bring in an element before its own pass.
        kinds.forEach(kind -> kind.owners.forEach(Owning::readClaims));
        kinds.subList(0, kinds.indexOf(last) + 1).stream()
                .filter(kind -> kind.reader != null)
                .forEach(this::records);
    }

    void all() {
        if (!flow.kinds.records.isEmpty()) {
            recordsThrough(flow.kinds.records.getLast());
        }
        for (JoinKind kind : flow.kinds.joins) {
            Messages rows = kind.rows();
            if (rows != null) {
                try (Distinct taken = new Distinct(rows)) {
                    scan(
                            kind,
                            rows.all(unreadable::add),
                            Batches.USUAL,
                            batch -> flow.intake.pairs(kind, batch, taken));
                }
            }
        }
        completeLinks();
    }

    /** Takes records again that the report already has. */
    void again(RecordKind kind, IntPredicate test) {
        flow.eachBatch(kind, false, test, entries -> {
            entries.forEach(entry -> kind.entries.unmark(entry, Marks.PARTIAL));
            List<Item> items = flow.fetch(kind, entries);
            items.forEach(item -> item.isUncounted = true);
            scheduler.settle(items);
        });
    }

    /** Sets the links that were left empty. That may bring in records that no scan gave, with cycles of their own. */
    void completeLinks() {
        while (scheduler.leftLinksEmpty) {
            scheduler.leftLinksEmpty = false;
            flow.kinds.records.forEach(kind -> again(kind, entry -> kind.entries.is(entry, Marks.PARTIAL)));
        }
    }

    private void records(RecordKind kind) {
        Messages rows = Objects.requireNonNull(kind.rows());
        Entries entries = kind.entries;
        kind.owners.stream().filter(Owning::needsClaims).forEach(owning -> claimed(kind, owning));
        List<TypeReader.Way> collections = kind.builder().followed.stream()
                .filter(way -> way.form() != TypeReader.Form.LINK)
                .toList();
        boolean isFeed = flow.readsChanges(kind);
        Function<List<Object>, List<Item>> intake = batch -> flow.intake.scanned(kind, batch, isFeed);
        String cursor = flow.cursor(kind);
        if (isFeed) {
            ChangeFeed.Changed<?> changed = ((ChangeFeed<?>) rows.repository()).pullChanged(cursor, unreadable::add);
            scan(kind, changed.records(), Batches.USUAL, intake);
            // What failed with no id cannot be asked for again.
            cursors.put(
                    kind, kind.hasNamelessFailures ? cursor : changed.cursor().get());
            kind.mayHideRecords |= cursor != null;
        } else {
            scan(kind, rows.all(unreadable::add), collections.isEmpty() ? Batches.USUAL : FEW, intake);
        }
        // A scan of a live system can miss a record, so its absence is confirmed.
        int due = Entries.RETRY | Entries.PENDING | (cursor == null ? Entries.EXISTS : 0);
        if (kind.canBeFound()) {
            flow.eachBatch(
                    kind,
                    false,
                    entry -> !entries.is(entry, Marks.SEEN)
                            && (entries.is(entry, due) || isStale(entries, entry))
                            && Item.isId(entries.key(entry)),
                    some -> retry(kind, some));
        }
        collections.stream().filter(way -> !flow.kinds.hasPassOver(way)).forEach(way -> orphans(kind, way));
    }

    private void retry(RecordKind kind, List<Integer> due) {
        scheduler.settle(flow.fetch(kind, due));
        for (int entry : due) {
            Entries entries = kind.entries;
            if (entries.is(entry, Marks.ABSENT)
                    && entries.is(entry, Entries.RETRY)
                    && !entries.is(entry, Entries.EXISTS)) {
                entries.unmark(entry, Entries.RETRY);
                flow.commits.log(entries, entry);
            }
        }
    }

    private static boolean isStale(Entries entries, int entry) {
        return entries.is(entry, Entries.EXISTS) && entries.hash(entry) == Entries.UNKNOWN;
    }

    /** Takes the elements in the order of their collections. */
    private void claimed(RecordKind kind, Owning owning) {
        IdTable claims = owning.claims;
        int[] next = {0};
        flow.commits.repeat(() -> {
            List<Integer> entries = new ArrayList<>();
            for (; next[0] < claims.size() && entries.size() < Batches.USUAL; next[0]++) {
                int entry = kind.entries.enter(claims.key(next[0]));
                if (!kind.entries.is(entry, Marks.SEEN)) {
                    entries.add(entry);
                }
            }
            scheduler.settle(flow.fetch(kind, entries));
            entries.stream()
                    .filter(entry -> kind.entries.is(entry, Marks.ABSENT))
                    .forEach(entry -> dangling(kind, owning, kind.entries.key(entry)));
            return next[0] < claims.size();
        });
    }

    private void dangling(RecordKind kind, Owning owning, String id) {
        String owner = owning.ownersOf(new Item(kind, id, new Family())).getFirst();
        Problem problem = new Problem(owning.way.targets().path(), kind.told(id), Linking.unknown(kind.writer.type()));
        flow.findings.add(Result.REJECTED, kind, id, List.of(problem.in(owning.owner.origin(owner))));
    }

    /** Reports the rows that reach the target only inside their owner, and have none. */
    private void orphans(RecordKind owner, TypeReader.Way way) {
        try (Stream<?> rows = way.rows().all(_ -> {})) {
            rows.map(Batches::messageOf).forEachOrdered(row -> {
                for (String id : Owning.ids(way.holders(), row)) {
                    int entry = owner.entries.find(id);
                    if (entry == IdTable.NONE || !owner.entries.is(entry, Marks.SCANNED | Entries.EXISTS)) {
                        String path = way.rows().names().nameOf(way.holders().path());
                        String own = way.rows().idOf(row);
                        String origin = way.rows().names().name() + (own == null ? "" : " " + Secrets.idOf(row, own));
                        Problem problem = new Problem(path, owner.told(id), Linking.unknown(owner.writer.type()));
                        flow.findings.add(Result.REJECTED, owner, id, List.of(problem.in(origin)));
                    }
                }
            });
        }
    }

    private void scan(Kind kind, Stream<?> rows, int size, Function<List<Object>, List<Item>> intake) {
        try (Batches batches = new Batches(rows, size)) {
            flow.commits.repeat(
                    () -> {
                        List<Object> batch = batches.next();
                        List<Item> items = new ArrayList<>(batch.size());
                        unreadable.forEach(bad -> items.addAll(flow.intake.unreadable(kind, bad)));
                        items.addAll(intake.apply(batch));
                        int read = batch.size() + unreadable.size();
                        unreadable.clear();
                        scheduler.begin(items);
                        boolean more = batch.size() == size;
                        if (!more) {
                            scheduler.complete();
                        }
                        flow.pace.advance(kind.name, read);
                        return more;
                    },
                    scheduler::complete);
        }
    }
}
