package dev.coax.query.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.query.Slices;
import dev.coax.runtime.query.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses the sources of a feed that are to answer, given those that have failed. */
final class Choice {
    private final Run run;
    private final Feed feed;
    private final Collection<BitSet> slices;

    Choice(Run run, Feed feed) {
        this.run = run;
        this.feed = feed;
        List<Term> holds = new ArrayList<>();
        feed.accesses.forEach(access -> holds.add(access.holds));
        if (feed.wanted.equals(Terms.TRUE) && Collections.frequency(holds, Terms.TRUE) == holds.size()) {
            BitSet all = new BitSet();
            all.set(0, holds.size());
            slices = List.of(all);
        } else {
            slices = Slices.of(feed.wanted, holds);
        }
    }

    /** What keeps a row from coming twice, or null if none can be in two sources. */
    @Nullable
    Overlap overlap() {
        boolean isPossible = feed.shared != null && slices.stream().anyMatch(slice -> slice.cardinality() > 1);
        return isPossible ? new Overlap(run, feed, slices) : null;
    }

    /** Whether two of these sources can each have a row with one key. */
    boolean canDisagree(BitSet sources) {
        for (BitSet slice : slices) {
            if (feed.key.length > 0 && slice.stream().filter(sources::get).count() > 1) {
                return true;
            }
        }
        return false;
    }

    /**
     * The indexes of the sources to ask now.
     *
     * @param kept those that were chosen before, which go on unless they have failed
     */
    BitSet sources(BitSet kept) {
        BitSet complete = new BitSet();
        BitSet failed = new BitSet();
        for (int i = 0; i < feed.accesses.size(); i++) {
            failed.set(i, run.failure(feed.accesses.get(i)) != null);
            complete.set(i, feed.accesses.get(i).isComplete && !failed.get(i));
        }
        BitSet chosen = (BitSet) kept.clone();
        chosen.and(complete);
        List<BitSet> open = new ArrayList<>(slices);
        open.removeIf(chosen::intersects);
        for (int best = widest(complete, open); best >= 0; best = widest(complete, open)) {
            chosen.set(best);
            open.removeIf(chosen::intersects);
        }
        for (BitSet slice : open) {
            BitSet partial = partialSources(slice, failed);
            chosen.or(partial);
            // A partial source makes the answer incomplete only once it is called.
            if (partial.isEmpty()) {
                run.markIncomplete();
            }
        }
        for (int i = chosen.nextSetBit(0); i >= 0; i = chosen.nextSetBit(i + 1)) {
            run.chose(feed.accesses.get(i));
        }
        return chosen;
    }

    /** The source that has the most of these slices, or -1 if none has any. */
    private static int widest(BitSet sources, List<BitSet> open) {
        int best = -1;
        int most = 0;
        for (int i = sources.nextSetBit(0); i >= 0; i = sources.nextSetBit(i + 1)) {
            int count = 0;
            for (BitSet slice : open) {
                count += slice.get(i) ? 1 : 0;
            }
            if (count > most) {
                best = i;
                most = count;
            }
        }
        return best;
    }

    // A partial source stands in for a complete one, but nothing stands in for it.
    private BitSet partialSources(BitSet slice, BitSet failed) {
        BitSet partial = new BitSet();
        slice.stream().filter(i -> !feed.accesses.get(i).isComplete).forEach(partial::set);
        List<Access<?>> missed = (partial.isEmpty() ? slice : partial)
                .stream()
                        .filter(failed::get)
                        .<Access<?>>mapToObj(feed.accesses::get)
                        .toList();
        if (!missed.isEmpty()) {
            throw failure(missed);
        }
        return partial;
    }

    private RuntimeException failure(List<Access<?>> missed) {
        Throwable cause = Objects.requireNonNull(run.failure(missed.getFirst()));
        if (cause instanceof CoercionException badData) {
            return badData;
        }
        RuntimeException error = run.error(
                missed.getFirst() + " failed, and no other source has its rows of " + feed.type + ": "
                        + Objects.requireNonNullElse(
                                cause.getMessage(), cause.getClass().getSimpleName()),
                cause);
        missed.stream().skip(1).forEach(other -> error.addSuppressed(Objects.requireNonNull(run.failure(other))));
        return error;
    }
}
