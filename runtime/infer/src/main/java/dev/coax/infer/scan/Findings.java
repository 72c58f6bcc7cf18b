package dev.coax.infer.scan;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The faults of a scan, in the order of the input, whichever thread met them first. It is thread-safe. */
final class Findings {
    static final int MOST_TOLD = 100;

    private static final Comparator<Found> ORDER = Comparator.<Found>comparingLong(found -> found.source().index)
            .thenComparingInt(Found::block)
            .thenComparingLong(
                    found -> found.fault() == null ? 0 : found.fault().opening());

    private final TreeSet<Found> skipped = new TreeSet<>(ORDER);
    private long linesSkipped;
    private volatile @Nullable Found fatal;

    /** With no fault, the bytes of the source failed. */
    record Found(Origin source, int block, @Nullable Fault fault) {
        long firstLine() {
            return source.firstLine(block);
        }

        Problem problem() {
            return Objects.requireNonNull(fault).in(source.name, firstLine());
        }

        RuntimeException exception() {
            return fault == null ? ((Source) source).explainFailure() : new CoercionException(List.of(problem()));
        }
    }

    synchronized void skip(Block block, Fault fault, int lines) {
        linesSkipped += lines;
        skipped.add(new Found(block.source(), block.number(), fault));
        if (skipped.size() > MOST_TOLD) {
            skipped.pollLast();
        }
    }

    void fail(Source source) {
        stop(source, Integer.MAX_VALUE, null);
    }

    synchronized void stop(Origin source, int block, @Nullable Fault fault) {
        Found found = new Found(source, block, fault);
        Found earlier = fatal;
        if (earlier == null || ORDER.compare(found, earlier) < 0) {
            fatal = found;
        }
    }

    /** Whether the rest of this input still matters. One before a failure does: it may hold an earlier one. */
    boolean wants(long source) {
        Found first = fatal;
        return first == null || source < first.source().index;
    }

    /** The first fault that was not skipped. */
    @Nullable
    Found fatal() {
        return fatal;
    }

    /** The first of those that were. */
    synchronized List<Found> skipped() {
        return List.copyOf(skipped);
    }

    synchronized long linesSkipped() {
        return linesSkipped;
    }

    /** Throws the first fault that was not skipped, or else tells of those that were, and returns their lines. */
    synchronized long conclude(@Nullable Consumer<Problem> onSkipped) {
        Found first = fatal;
        if (first != null) {
            throw first.exception();
        }
        if (onSkipped != null) {
            skipped.forEach(found -> onSkipped.accept(found.problem()));
        }
        return linesSkipped;
    }
}
