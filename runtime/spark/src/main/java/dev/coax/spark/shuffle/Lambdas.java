package dev.coax.spark.shuffle;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaRDD;

/** Functions that can travel to the executors, and ways to run them over a partition. */
public final class Lambdas {
    private Lambdas() {}

    /** A function. */
    public interface Fn<T, R> extends Function<T, R>, Serializable {}

    /** Makes one of two, whichever comes first. */
    public interface Merger<T> extends BinaryOperator<T>, Serializable {}

    /** Gives out what follows from an item. */
    public interface Expander<T, R> extends BiConsumer<T, Consumer<R>>, Serializable {}

    /** What follows from each item. */
    public static <T, R> JavaRDD<R> expand(JavaRDD<T> items, Expander<T, R> expander) {
        return items.mapPartitions(all -> expand(all, expander));
    }

    /** What follows from each item, one item at a time. */
    public static <T, R> Iterator<R> expand(Iterator<T> items, BiConsumer<T, Consumer<R>> expander) {
        return new Iterator<>() {
            private final Queue<R> due = new ArrayDeque<>();
            private final Consumer<R> out = due::add;

            @Override
            public boolean hasNext() {
                while (due.isEmpty() && items.hasNext()) {
                    expander.accept(items.next(), out);
                }
                return !due.isEmpty();
            }

            @Override
            public R next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return due.remove();
            }
        };
    }

    /** The items as a stream. */
    public static <T> Stream<T> stream(Iterator<T> items) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(items, Spliterator.ORDERED), false);
    }

    /** The items in lists of up to some size. */
    public static <T> Iterator<List<T>> batches(Iterator<T> items, int size) {
        return stream(items).gather(Gatherers.windowFixed(size)).iterator();
    }

    /** The items of two data sets with as many partitions, each in its own partition. */
    public static <T> JavaRDD<T> both(JavaRDD<T> first, JavaRDD<T> second) {
        return first.zipPartitions(second, (left, right) -> new Iterator<T>() {
            @Override
            public boolean hasNext() {
                return left.hasNext() || right.hasNext();
            }

            @Override
            public T next() {
                return left.hasNext() ? left.next() : right.next();
            }
        });
    }

    /** The items of several data sets, of which there is at least one. */
    public static <T> JavaRDD<T> union(List<JavaRDD<T>> all) {
        return all.stream().reduce(JavaRDD::union).orElseThrow();
    }
}
