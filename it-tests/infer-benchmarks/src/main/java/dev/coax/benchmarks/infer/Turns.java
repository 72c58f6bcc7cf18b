package dev.coax.benchmarks.infer;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/** Times contenders in turns, so that all meet the same noise. */
public final class Turns {
    private Turns() {}

    /** The seconds of each contender's fastest round. A run returns whether its answer was right. */
    public static <K> Map<K, Double> fastest(Map<K, Callable<Boolean>> runs, int rounds) throws Exception {
        Map<K, Double> best = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<K, Callable<Boolean>> run : runs.entrySet()) {
                long start = System.nanoTime();
                boolean agrees = run.getValue().call();
                best.merge(run.getKey(), (System.nanoTime() - start) / 1e9, Math::min);
                if (!agrees) {
                    throw new IllegalStateException(run.getKey() + " gives another answer");
                }
            }
        }
        return best;
    }
}
