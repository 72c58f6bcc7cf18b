package dev.coax.migrate.engine;

import dev.coax.jdbc.Database;
import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.journal.Journal;
import dev.coax.runtime.Staging;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the journal in step with one target, whenever the process dies. Rows of its database commit with their entries.
 * Files are put in place at the end. For anything else, the intent is stored before the write.
 */
final class Commits {
    private static final long NANOS_PER_COMMIT = Duration.ofSeconds(1).toNanos();

    private final Journal journal;
    private final @Nullable Database database;
    private final Mode mode;
    private final List<Object> files;
    private final boolean isAllRows;
    private final StagedFiles staged;
    private boolean inTransaction;
    private boolean staging;
    private @Nullable RuntimeException stop;

    /** What becomes of a run's writes. */
    enum Mode {
        KEPT,
        /** Kept only if the run is clean. */
        ATOMIC,
        /** Made in a transaction that is rolled back. */
        TRIED,
        /** Not made. */
        PRETENDED
    }

    /** Ends a transaction without a failure. */
    private static final class TakeBack extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    Commits(Journal journal, Target target, Mode mode, StagedFiles staged) {
        this.staged = staged;
        this.journal = journal;
        this.database = target.database();
        this.mode = mode;
        this.isAllRows = target.isOneDatabase();
        this.files = target.repositories().stream()
                .filter(repository -> repository instanceof Staging.Member && mode != Mode.PRETENDED)
                .toList();
        if (!files.isEmpty() && files.size() < target.repositories().size()) {
            throw new MigrationException("The target mixes files, which change only at the end of a run, with"
                    + " repositories that change at once; migrate to each apart");
        }
    }

    /** Runs all the work on the target, and tells whether its writes stay. */
    boolean around(Runnable work, BooleanSupplier isClean) {
        if (mode == Mode.ATOMIC || mode == Mode.TRIED) {
            try {
                transaction(() -> {
                    work.run();
                    if (mode == Mode.TRIED || !isClean.getAsBoolean()) {
                        throw new TakeBack();
                    }
                });
            } catch (TakeBack _) {
                return false;
            }
        } else if (files.isEmpty()) {
            work.run();
        } else {
            staging = true;
            staged.write(files, work);
            staging = false;
        }
        return true;
    }

    /** Takes steps until one says that it was the last. */
    void repeat(BooleanSupplier step) {
        repeat(step, () -> {});
    }

    /** As {@link #repeat(BooleanSupplier)}, for steps that leave work to be completed before a commit. */
    void repeat(BooleanSupplier step, Runnable complete) {
        boolean[] more = {true};
        Runnable steps = () -> {
            long start = System.nanoTime();
            do {
                more[0] = step.getAsBoolean();
                journal.flushIfFull();
            } while (more[0] && System.nanoTime() - start < NANOS_PER_COMMIT);
            complete.run();
        };
        while (more[0]) {
            if (isAllRows && mode == Mode.KEPT) {
                transaction(steps);
            } else {
                steps.run();
            }
        }
    }

    /** Writes records so many at a time. The work logs its results; the intent is logged first where that is needed. */
    <T> void write(Destination destination, List<T> records, int size, Consumer<T> intend, Consumer<List<T>> work) {
        for (int from = 0; from < records.size(); from += size) {
            List<T> some = records.subList(from, Math.min(records.size(), from + size));
            if (mode == Mode.PRETENDED || staging) {
                work.accept(some);
            } else if (isExact(destination)) {
                transaction(() -> work.accept(some));
            } else {
                some.forEach(intend);
                journal.flush();
                work.accept(some);
                journal.flush();
            }
            if (stop != null) {
                throw stop;
            }
        }
    }

    /** Ends the run once the results of this write are stored. */
    void stop(RuntimeException cause) {
        stop = stop == null ? cause : stop;
    }

    /** Whether a write there needs nothing more than to be made. */
    boolean isInTransactionOf(Destination destination) {
        return inTransaction && isExact(destination);
    }

    /** Has an entry stored with the write that changed it. */
    void log(Entries entries, int entry) {
        if (staging) {
            entries.mark(entry, Marks.UNSAVED);

        } else {
            journal.log(entries, entry);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isExact(Destination destination) {
        return database != null && Destination.databaseOf(destination.repository) == database;
    }

    private void transaction(Runnable work) {
        if (inTransaction || database == null) {
            work.run();
            return;
        }
        inTransaction = true;
        try {
            database.inTransaction(() -> {
                work.run();
                journal.flush();
            });
        } finally {
            inTransaction = false;
        }
    }
}
