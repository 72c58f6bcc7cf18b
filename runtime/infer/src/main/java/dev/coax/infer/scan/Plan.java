package dev.coax.infer.scan;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Progress;
import dev.coax.infer.count.Limits;
import dev.coax.runtime.Problem;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to read.
 *
 * @param at the steps to the array of items in each top-level value, or none if that value is the item
 * @param onSkipped who is told of malformed lines, if they are to be skipped
 * @param blockSize how many bytes a thread takes at a time, unless a value is longer
 */
public record Plan(
        Equivalence equivalence,
        Limits limits,
        @Nullable List<String> at,
        @Nullable Consumer<Problem> onSkipped,
        Consumer<Progress> onProgress,
        int threads,
        int blockSize) {
    public Plan withLimits(Limits limits) {
        return new Plan(equivalence, limits, at, onSkipped, onProgress, threads, blockSize);
    }

    public Plan withAt(List<String> at) {
        return new Plan(equivalence, limits, at, onSkipped, onProgress, threads, blockSize);
    }

    public Plan withOnSkipped(Consumer<Problem> onSkipped) {
        return new Plan(equivalence, limits, at, onSkipped, onProgress, threads, blockSize);
    }

    public Plan withOnProgress(Consumer<Progress> onProgress) {
        return new Plan(equivalence, limits, at, onSkipped, onProgress, threads, blockSize);
    }

    public Plan withWork(int threads, int blockSize) {
        return new Plan(equivalence, limits, at, onSkipped, onProgress, threads, blockSize);
    }
}
