package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.Result;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.journal.Journal;
import dev.coax.runtime.ChangeFeed;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One direction of one run: from a source to a target. */
final class Flow implements AutoCloseable {
    final String side;
    final Direction direction;
    final Settings settings;
    final Journal journal;
    final Findings findings;
    final Pace pace;
    final boolean pretends;
    final Kinds kinds;
    final Commits commits;
    final Resolver resolver;
    final Embedded embedded;
    final Intake intake = new Intake();
    final ReusedIds reusedIds = new ReusedIds(this);
    final StagedFiles files = new StagedFiles(this);

    @Nullable
    OtherWay otherWay;

    /** Whether it starts from the beginning, whatever cursors the journal has. */
    boolean isFull;

    private final Sections sections;
    private final Sender sender;
    private boolean usesFeeds = true;
    private boolean keepsCursors = true;

    Flow(Direction direction, Settings settings, Journal journal, Commits.Mode mode, Findings findings, Pace pace) {
        this.side = direction.side();
        this.direction = direction;
        this.settings = settings;
        this.journal = journal;
        this.findings = findings;
        this.pace = pace;
        this.pretends = mode == Commits.Mode.PRETENDED;
        this.isFull = settings.full;
        Target target = Target.of(direction.target());
        this.sections = new Sections(journal, side, settings.moved, target.database());
        this.kinds = new Kinds(direction.source(), direction.target(), sections, pretends);
        this.commits = new Commits(journal, target, mode, files);
        this.resolver = new Resolver(kinds, pretends);
        this.embedded = new Embedded(kinds, resolver);
        this.sender = new Sender(this);
    }

    static boolean hasDoubts(Kind kind) {
        return kind.entries.any(entry -> kind.entries.is(entry, Entries.PENDING));
    }

    /** Creates and updates. It returns what stores the cursors, for when all that is safe. */
    Runnable write() {
        Passes passes = new Passes(this, sender, _ -> {});
        passes.all();
        kinds.all().forEach(sender::settleRest);
        return () -> passes.cursors.forEach((kind, cursor) -> sections.cursor(kind, keepsCursors ? cursor : null));
    }

    /** Goes through the motions, only to find a cycle that could not be written. */
    void rehearse(RecordKind last) {
        Consumer<String> refuse = cycle -> {
            throw new MigrationException("Nothing was written, because the source has " + cycle);
        };
        new Passes(this, sender, refuse).recordsThrough(last);
    }

    void delete() {
        kinds.all().reversed().forEach(kind -> new Deletions(this, kind, sender.matcher(kind)).run());
    }

    void verify() {
        usesFeeds = false;
        try (Verifier verifier = new Verifier(this)) {
            new Passes(this, verifier, _ -> {}).all();
            verifier.reportExtras();
        }
    }

    /** Reads back what the other direction of a sync wrote, so that any later change to it shows. */
    void readEchoes() {
        Passes passes = new Passes(this, sender, _ -> {});
        for (RecordKind kind : kinds.records) {
            Entries entries = kind.entries;
            passes.again(
                    kind,
                    entry -> entries.is(entry, Entries.ECHO)
                            && entries.is(entry, Marks.PAIRED)
                            && !entries.is(entry, Marks.FAILED));
        }
        passes.completeLinks();
    }

    /**
     * Whether a kind is read from a feed of changes. It is not if its records can change without their own message
     * doing so, or lose a part unseen.
     */
    boolean readsChanges(Kind kind) {
        return usesFeeds
                && kind instanceof RecordKind records
                && records.reader != null
                && records.reader.messages().repository() instanceof ChangeFeed<?> feed
                && feed.canPullChanged()
                && records.canBeFound()
                && records.builder().followed.isEmpty()
                && kind.embedded.isEmpty()
                && records.owners.stream().noneMatch(Owning::needsClaims);
    }

    @Nullable
    String cursor(Kind kind) {
        return isFull || !readsChanges(kind) ? null : sections.cursor(kind);
    }

    /** A record has another id in the target, so what links to it must be read again, changed or not. */
    void relink() {
        if (keepsCursors) {
            isFull = true;
            keepsCursors = false;
            kinds.all().forEach(kind -> sections.cursor(kind, null));
        }
    }

    List<Item> fetch(RecordKind kind, List<Integer> entries) {
        List<Item> items = new ArrayList<>();
        for (int from = 0; from < entries.size(); from += Batches.USUAL) {
            items.addAll(intake.fetched(kind, entries.subList(from, Math.min(entries.size(), from + Batches.USUAL))));
        }
        return items;
    }

    /** The fingerprint of the message that this one of the source would give, if it gives one now. */
    long hashOf(RecordKind kind, Object message) {
        Item item = intake.single(kind, message);
        return !item.hasFailed() && resolver.convert(item).isEmpty() ? item.hash : Entries.UNKNOWN;
    }

    /** Does something, as steps that commit, with the entries that pass a test. */
    void eachBatch(Kind kind, boolean lastFirst, IntPredicate test, Consumer<List<Integer>> action) {
        int size = kind.entries.size();
        int[] taken = {0};
        commits.repeat(() -> {
            List<Integer> batch = new ArrayList<>();
            for (; taken[0] < size && batch.size() < Batches.USUAL; taken[0]++) {
                int entry = lastFirst ? size - 1 - taken[0] : taken[0];
                if (test.test(entry)) {
                    batch.add(entry);
                }
            }
            if (!batch.isEmpty()) {
                action.accept(batch);
            }
            return taken[0] < size;
        });
    }

    void report(Result result, Kind kind, int entry, List<Problem> problems) {
        String key = kind.entries.key(entry);
        findings.add(
                result,
                kind,
                key,
                problems.stream().map(problem -> problem.in(kind.origin(key))).toList());
    }

    @Override
    public void close() {
        sender.close();
        intake.close();
        reusedIds.close();
        kinds.close();
    }
}
