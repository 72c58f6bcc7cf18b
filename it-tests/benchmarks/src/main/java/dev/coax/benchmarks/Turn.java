package dev.coax.benchmarks;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One contender's go at some work, whose results are checked then or when it is made. */
public interface Turn {
    /** Returns the seconds that the work took, without setting it up or checking it. */
    double take() throws Exception;

    /** What is timed. */
    interface Work {
        void run() throws Exception;
    }

    static double time(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Both take their turn, and the faster counts. */
    static Turn faster(Turn one, Turn other) {
        return () -> Math.min(one.take(), other.take());
    }

    static void require(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new IllegalStateException("Expected %.300s, but got %.300s".formatted(expected, actual));
        }
    }

    /** Counts results, and stores each so that it has to be built. */
    final class Results implements Consumer<Object> {
        private final int expected;
        private int count;

        @SuppressWarnings("unused")
        private @Nullable Object latest;

        public Results(int expected) {
            this.expected = expected;
        }

        @Override
        public void accept(Object result) {
            latest = result;
            count++;
        }

        /** A turn at work that gives its results to this. */
        public Turn of(Work work) {
            return () -> {
                count = 0;
                double seconds = time(work);
                require(expected, count);
                return seconds;
            };
        }
    }
}
