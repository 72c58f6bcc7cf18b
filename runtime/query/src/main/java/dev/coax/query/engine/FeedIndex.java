package dev.coax.query.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of a feed by key, from whichever sources are answering. */
final class FeedIndex implements Index {
    private static final int FIRST_BATCH = 1_000;

    private final Run run;
    private final Feed feed;
    private final Match match;
    private final Choice choice;
    private final @Nullable Overlap overlap;
    private final Map<Integer, Lookup> lookups = new HashMap<>();
    private final List<Lookup> active = new ArrayList<>();
    private BitSet chosen = new BitSet();
    private boolean isPrepared;

    FeedIndex(Run run, Feed feed, Match match) {
        this.run = run;
        this.feed = feed;
        this.match = match;
        this.choice = new Choice(run, feed);
        this.overlap = choice.overlap();
    }

    @Override
    public int[] slots() {
        return feed.slots;
    }

    @Override
    public void prepare() {
        if (!isPrepared) {
            isPrepared = true;
            choose();
            for (Lookup lookup : active) {
                if (!lookup.wantsKeys()) {
                    run.jobs.add(lookup);
                }
            }
        }
    }

    private void choose() {
        chosen = choice.sources(chosen);
        lookups.keySet().removeIf(index -> !chosen.get(index));
        active.clear();
        for (int i = chosen.nextSetBit(0); i >= 0; i = chosen.nextSetBit(i + 1)) {
            active.add(lookups.computeIfAbsent(i, index -> new Lookup(run, feed, index, match)));
        }
    }

    @Override
    public @Nullable Object keyOf(@Nullable Object[] left) {
        return Slots.joinKey(match.left, left);
    }

    @Override
    public int firstBatch() {
        int most = 0;
        for (Lookup lookup : active) {
            most = Math.max(most, lookup.wantsKeys() ? Math.min(lookup.access.batch, FIRST_BATCH) : 0);
        }
        return most;
    }

    @Override
    public long load(Map<Object, @Nullable Object[]> keys) {
        while (true) {
            for (Lookup lookup : active) {
                if (lookup.want(keys.values())) {
                    run.jobs.add(lookup);
                }
            }
            run.jobs.runAll();
            boolean hasFailed = false;
            boolean isOverfull = false;
            long added = 0;
            for (Lookup lookup : active) {
                hasFailed |= run.failure(lookup.access) != null;
                isOverfull |= lookup.isOverfull();
                added += lookup.added();
            }
            if (!hasFailed) {
                return isOverfull ? TOO_MANY : added;
            }
            choose();
        }
    }

    @Override
    public List<@Nullable Object[]> rows(Object key) {
        if (active.size() == 1) {
            return active.getFirst().rows(key);
        }
        if (overlap != null) {
            overlap.restart();
        }
        List<@Nullable Object[]> all = new ArrayList<>();
        for (Lookup lookup : active) {
            for (@Nullable Object[] row : lookup.rows(key)) {
                if (overlap == null || overlap.isNew(lookup.index, row)) {
                    all.add(row);
                }
            }
        }
        return all;
    }
}
