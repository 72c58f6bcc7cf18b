package dev.coax.spark.shuffle;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;

/** Items that have been sent to the partitions of their keys. */
public record Keyed<K, T>(JavaRDD<T> items, Lambdas.Fn<T, K> key) {
    /** Hears of an item, and of the others that have its key. */
    public interface Joiner<A, B, R> extends Serializable {
        /** Gives out what follows from them. */
        void join(A item, List<B> matches, Consumer<R> out);
    }

    /** Streams these items past others, which are held in memory a partition at a time. So these may share one key widely. */
    public <B, R> JavaRDD<R> join(Keyed<K, B> others, Joiner<T, B, R> joiner) {
        Lambdas.Fn<T, K> ownKey = key;
        Lambdas.Fn<B, K> otherKey = others.key;
        return items.zipPartitions(others.items, (streamed, held) -> {
            Map<K, List<B>> index = index(held, otherKey);
            return Lambdas.<T, R>expand(
                    streamed, (item, out) -> joiner.join(item, index.getOrDefault(ownKey.apply(item), List.of()), out));
        });
    }

    /** What follows from each group of items with one key. A partition is held in memory. */
    public <R> JavaRDD<R> groups(Lambdas.Expander<List<T>, R> expander) {
        Lambdas.Fn<T, K> ownKey = key;
        return items.mapPartitions(
                all -> Lambdas.expand(index(all, ownKey).values().iterator(), expander));
    }

    /** One item for each key, however many have it. */
    public Keyed<K, T> reduce(Lambdas.Merger<T> merger) {
        Lambdas.Fn<T, K> ownKey = key;
        return new Keyed<>(
                items.mapPartitions(all -> {
                    Map<K, T> kept = new HashMap<>();
                    all.forEachRemaining(item -> kept.merge(ownKey.apply(item), item, merger));
                    return kept.values().iterator();
                }),
                key);
    }

    /** These and others, whose keys are in the same partitions. */
    public Keyed<K, T> and(Keyed<K, T> others) {
        return new Keyed<>(Lambdas.both(items, others.items), key);
    }

    private static <K, T> Map<K, List<T>> index(Iterator<T> items, Lambdas.Fn<T, K> key) {
        Map<K, List<T>> index = new HashMap<>();
        items.forEachRemaining(item ->
                index.computeIfAbsent(key.apply(item), _ -> new ArrayList<>(1)).add(item));
        return index;
    }
}
