package dev.coax.infer.count;

import dev.coax.infer.Values;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The distinct values with the least hashes. One that is among them at the end was among them all along, so its count
 * is exact, in whatever order the values came.
 */
final class Sample {
    private static final int LONGEST = 100;
    private static final Comparator<Value> GREATEST_FIRST =
            (a, b) -> a.hash != b.hash ? Long.compare(b.hash, a.hash) : b.text.compareTo(a.text);

    private int capacity;
    private boolean complete = true;

    /** The first value, until there is another. A record with a label has a sample of its own for each of its values. */
    private @Nullable String only;

    private @Nullable Kept kept;

    private static final class Value {
        final long hash;
        final String text;
        long count;

        Value(long hash, String text) {
            this.hash = hash;
            this.text = text;
        }
    }

    /** The same values, by their texts and by their hashes. */
    private record Kept(Map<String, Value> byText, Queue<Value> greatestFirst) {}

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
            values.counts().forEach(sample::add);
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
        one.trim(one.kept());
        if (other.only != null) {
            one.add(other.only, 1);
        } else {
            other.kept().greatestFirst.forEach(value -> one.add(value.text, value.count));
        }
        return one;
    }

    static Values freeze(@Nullable Sample sample) {
        if (sample == null) {
            return Values.UNKNOWN;
        }
        SortedMap<String, Long> counts = new TreeMap<>();
        sample.kept().greatestFirst.forEach(value -> counts.put(value.text, value.count));
        return new Values(counts, sample.complete);
    }

    void add(String value) {
        String text =
                value.length() <= LONGEST ? value : value.substring(0, LONGEST) + "…" + Long.toHexString(hash(value));
        if (only == null && kept == null) {
            only = text;
        } else {
            add(text, 1);
        }
    }

    private void add(String text, long count) {
        Kept values = kept();
        if (!complete && values.byText.size() == capacity && hash(text) > values.greatestFirst.element().hash) {
            return;
        }
        Value value = values.byText.get(text);
        if (value == null) {
            value = new Value(hash(text), text);
            values.byText.put(text, value);
            values.greatestFirst.add(value);
            trim(values);
        }
        value.count += count;
    }

    private void trim(Kept values) {
        while (values.byText.size() > capacity) {
            values.byText.remove(values.greatestFirst.remove().text);
            complete = false;
        }
    }

    private Kept kept() {
        if (kept != null) {
            return kept;
        }
        Kept values = new Kept(HashMap.newHashMap(2), new PriorityQueue<>(2, GREATEST_FIRST));
        kept = values;
        if (only != null) {
            add(only, 1);
            only = null;
        }
        return values;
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
