package dev.coax.infer.count;

import dev.coax.infer.Values;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The distinct values with the least hashes. One that is among them at the end was among them all along, so its count
 * is exact, in whatever order the values came.
 */
final class Sample {
    private static final int LONGEST = 100;
    private static final Comparator<Value> ORDER =
            Comparator.comparingLong(Value::hash).thenComparing(Value::text);

    private final TreeMap<Value, Long> counts = new TreeMap<>(ORDER);
    private int capacity;
    private boolean complete = true;

    private record Value(long hash, String text) {}

    private Sample(int capacity) {
        this.capacity = capacity;
    }

    /** A sample of this size, or none for a size of 0. */
    static @Nullable Sample of(int capacity) {
        return capacity == 0 ? null : new Sample(capacity);
    }

    static @Nullable Sample of(Values values, int capacity) {
        Sample sample = of(
                values.complete()
                        ? capacity
                        : Math.min(capacity, values.counts().size()));
        if (sample != null) {
            sample.complete = values.complete();
            values.counts().forEach((text, count) -> sample.add(new Value(hash(text), text), count));
        }
        return sample;
    }

    /** Both as one, or none if either is missing: its values could have been any. */
    static @Nullable Sample merge(@Nullable Sample one, @Nullable Sample other) {
        if (one == null || other == null) {
            return null;
        }
        one.capacity = Math.min(one.capacity, other.capacity);
        one.complete &= other.complete;
        one.trim();
        other.counts.forEach(one::add);
        return one;
    }

    static Values freeze(@Nullable Sample sample) {
        if (sample == null) {
            return Values.UNKNOWN;
        }
        SortedMap<String, Long> counts = new TreeMap<>();
        sample.counts.forEach((value, count) -> counts.put(value.text(), count));
        return new Values(counts, sample.complete);
    }

    void add(String value) {
        String text =
                value.length() <= LONGEST ? value : value.substring(0, LONGEST) + "…" + Long.toHexString(hash(value));
        add(new Value(hash(text), text), 1);
    }

    private void add(Value value, long count) {
        if (!complete
                && counts.size() == capacity
                && value.hash() > counts.lastKey().hash()) {
            return;
        }
        counts.merge(value, count, Long::sum);
        trim();
    }

    private void trim() {
        while (counts.size() > capacity) {
            counts.pollLastEntry();
            complete = false;
        }
    }

    /** Saved summaries depend on this staying as it is. */
    private static long hash(String text) {
        long hash = text.length() + 1L;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash * 0xBF58476D1CE4E5B9L;
    }
}
