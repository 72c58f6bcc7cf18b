package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.Staging;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * Keeps the journal in step with files, each of which takes all the records of a run at its end, or none. Just before
 * that, the journal stores those as both existing and pending, and how many records each file has and gets. So after a
 * crash, counting tells whether a file was put in place.
 */
final class StagedFiles {
    private final Flow flow;

    StagedFiles(Flow flow) {
        this.flow = flow;
    }

    /** Settles what a crash has left open. */
    void recover() {
        for (Kind kind : flow.kinds.all()) {
            String note = flow.journal.note(noteOf(kind));
            if (note != null) {
                int space = note.indexOf(' ');
                settle(kind, Long.parseLong(note.substring(0, space)), Long.parseLong(note.substring(space + 1)));
                flow.journal.note(noteOf(kind), null);
            }
        }
    }

    /** Forgets the records of the files that are missing or are to be replaced, so that they are written whole. */
    void startBlankOnesAnew() {
        for (Kind kind : flow.kinds.all()) {
            if (kind.destination.isBlank() && kind.entries.holdsAny()) {
                flow.relink();
                change(kind, entry -> kind.entries.is(entry, Entries.EXISTS | Entries.PENDING), kind.entries::forget);
            }
        }
    }

    /** Runs all the work on the files, and puts them in place. */
    void write(List<Object> files, Runnable work) {
        Staging.run(files, _ -> {
            work.run();
            flow.kinds.all().forEach(this::announce);
            flow.journal.flush();
            return true;
        });
        for (Kind kind : flow.kinds.all()) {
            change(kind, entry -> kind.entries.is(entry, Marks.UNSAVED), _ -> {});
            flow.journal.note(noteOf(kind), null);
        }
        flow.journal.flush();
    }

    private void announce(Kind kind) {
        Entries entries = kind.entries;
        IntPredicate isFresh = entry -> entries.is(entry, Marks.FRESH);
        if (entries.any(isFresh)) {
            flow.journal.note(
                    noteOf(kind), countOf(kind) + " " + entries.where(isFresh).count());
            change(kind, isFresh, entry -> entries.mark(entry, Entries.PENDING));
            entries.where(isFresh).forEach(entry -> entries.unmark(entry, Entries.PENDING));
        }
    }

    private void settle(Kind kind, long before, long fresh) {
        Entries entries = kind.entries;
        IntPredicate isOpen = entry -> entries.is(entry, Entries.EXISTS) && entries.is(entry, Entries.PENDING);
        long added = countOf(kind) - before;
        if (added == 0 && before >= 0) {
            change(kind, isOpen, entries::forget);
        } else if (added == fresh && before >= 0) {
            change(kind, isOpen, entry -> entries.unmark(entry, Entries.PENDING));
        } else {
            // Something else has changed the file since.
            change(kind, isOpen, entry -> entries.pending(entry, 0, entries.hash(entry), Entries.UNKNOWN));
        }
    }

    private void change(Kind kind, IntPredicate test, IntConsumer change) {
        kind.entries.where(test).forEach(entry -> {
            change.accept(entry);
            flow.journal.log(kind.entries, entry);
            flow.journal.flushIfFull();
        });
    }

    private static long countOf(Kind kind) {
        Mirror mirror = kind.mirror();
        return mirror == null ? -1 : mirror.count();
    }

    private String noteOf(Kind kind) {
        return "staged " + flow.side + ' ' + kind.name;
    }
}
