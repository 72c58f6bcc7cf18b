package dev.coax.query.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Streams the rows of a feed, with no keys. A source that fails on the way gives way to its alternative. */
final class Scan implements Cursor {
    private static final int LARGEST_CHUNK = 1_024;
    private static final int MOST_AHEAD = 32_768;

    private final Run run;
    private final Feed feed;
    private final @Nullable Object[] row;
    private final Choice choice;
    private final @Nullable Overlap overlap;
    private final List<Reading> readings = new ArrayList<>();
    private BitSet chosen = new BitSet();
    private Iterator<@Nullable Object[]> ready = Collections.emptyIterator();

    /** One source's stream. Its chunks start small, for the sake of a query that wants few rows. */
    private final class Reading implements Jobs.Job {
        final int index;
        final Access<?> access;
        final Call<?> call;
        List<@Nullable Object[]> rows = new ArrayList<>();
        int chunk = 1;

        Reading(int index) {
            this.index = index;
            this.access = feed.accesses.get(index);
            this.call = new Call<>(run, access, access.conditions, feed.slots);
        }

        @Override
        public Object connection() {
            return access.connection();
        }

        @Override
        public void run() {
            rows.addAll(call.read(chunk));
            chunk = Math.min(2 * chunk, LARGEST_CHUNK);
        }

        @Override
        public boolean readAhead() {
            boolean hasRoom = !call.isDone() && rows.size() < MOST_AHEAD;
            if (hasRoom) {
                run();
            }
            return hasRoom;
        }
    }

    Scan(Run run, Feed feed, @Nullable Object[] row) {
        this.run = run;
        this.feed = feed;
        this.row = row;
        this.choice = new Choice(run, feed);
        this.overlap = choice.overlap();
        choose();
    }

    private void choose() {
        BitSet now = choice.sources(chosen);
        readings.removeIf(reading -> !now.get(reading.index));
        for (int i = now.nextSetBit(0); i >= 0; i = now.nextSetBit(i + 1)) {
            if (!chosen.get(i)) {
                readings.add(new Reading(i));
                run.jobs.add(readings.getLast());
            }
        }
        chosen = now;
    }

    @Override
    public boolean next() {
        while (!ready.hasNext()) {
            if (readings.isEmpty()) {
                return false;
            }
            List<@Nullable Object[]> rows = read();
            // No row passes until all are compared, since a limit or the caller may not read on to its rival.
            while (!readings.isEmpty() && choice.canDisagree(chosen)) {
                rows.addAll(read());
            }
            ready = rows.iterator();
        }
        Slots.put(ready.next(), feed.slots, row);
        return true;
    }

    private boolean any(Predicate<Reading> test) {
        for (Reading reading : readings) {
            if (test.test(reading)) {
                return true;
            }
        }
        return false;
    }

    private List<@Nullable Object[]> read() {
        run.jobs.runAll();
        if (!any(reading -> !reading.rows.isEmpty())) {
            readings.forEach(run.jobs::add);
            run.jobs.runAll();
        }
        List<@Nullable Object[]> all = new ArrayList<>();
        if (any(reading -> run.failure(reading.access) != null)) {
            choose();
            return all;
        }
        for (Reading reading : readings) {
            for (@Nullable Object[] each : reading.rows) {
                if (overlap == null || overlap.isNew(reading.index, each)) {
                    all.add(each);
                }
            }
            reading.rows = new ArrayList<>();
        }
        readings.removeIf(reading -> reading.call.isDone());
        return all;
    }
}
