package dev.coax.runtime.convert;

import dev.coax.runtime.CoercionException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Fills collections and maps that may refuse or merge what they are given, and converts streams. */
public final class Containers {
    private Containers() {}

    /** The elements, in order. */
    public static <T> List<T> toList(Iterable<T> elements) {
        List<T> list = new ArrayList<>();
        elements.forEach(list::add);
        return list;
    }

    /** A copy, in which each null is a problem. */
    @SuppressWarnings("NonApiType") // It is the result for targets of that type too.
    public static <T> ArrayList<T> copyWithoutNulls(Collection<? extends T> source, Problems problems, String at) {
        ArrayList<T> copy = new ArrayList<>(source);
        for (int i = 0; i < copy.size(); i++) {
            if (copy.get(i) == null) {
                problems.missing(at + '[' + i + ']');
            }
        }
        return copy;
    }

    /**
     * Adds the value that an item became.
     *
     * @param origins the item that each earlier value came from, if the source may repeat an item; that loses nothing
     */
    public static <T> void add(
            Collection<T> target, T value, Object item, @Nullable Map<Object, Object> origins, Problems problems) {
        try {
            boolean repeated =
                    origins != null && origins.containsKey(value) && Objects.equals(origins.get(value), item);
            if (origins != null) {
                origins.putIfAbsent(value, item);
            }
            if (!target.add(value) && !repeated) {
                problems.add("", item, "becomes equal to an earlier element");
            }
        } catch (RuntimeException e) {
            refused(item, e, problems);
        }
    }

    /** Files a set's elements again, if a change to them has changed their hash codes. */
    public static <T> void rehash(Set<T> set) {
        List<T> elements = new ArrayList<>(set);
        if (!set.containsAll(elements)) {
            set.clear();
            set.addAll(elements);
        }
    }

    /** Puts the key and value that an entry became. */
    public static <K, V> void put(Map<K, V> target, K key, V value, Object sourceKey, Problems problems) {
        try {
            int size = target.size();
            target.put(key, value);
            if (target.size() == size) {
                problems.add("", sourceKey, "becomes equal to an earlier key");
            }
        } catch (RuntimeException e) {
            refused(sourceKey, e, problems);
        }
    }

    // The exception's text is left out, because it may quote an element's sensitive properties.
    private static void refused(Object item, RuntimeException thrown, Problems problems) {
        problems.add("", item, "is refused by the target (" + thrown.getClass().getSimpleName() + ")");
    }

    /** The same elements, whose problems keep no values. */
    public static <T> @Nullable Stream<T> concealing(@Nullable Stream<T> source) {
        if (source == null) {
            return null;
        }
        Spliterator<T> elements = source.spliterator();
        Spliterator<T> concealed = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super T> action) {
                Problems problems = new Problems();
                try {
                    return elements.tryAdvance(action);
                } catch (CoercionException e) {
                    problems.threw("", null, e);
                }
                problems.conceal(0, "");
                return problems.orThrow(false);
            }
        };
        return StreamSupport.stream(concealed, false).onClose(source::close);
    }

    /** Converts each element as it is consumed, in order. One with problems throws then. */
    public static <S, T> Stream<T> map(Stream<S> source, String at, BiFunction<S, Problems, T> conversion) {
        AtomicInteger count = new AtomicInteger();
        return source.sequential().map(item -> {
            Problems problems = new Problems();
            T value = conversion.apply(item, problems);
            problems.nestElement(at, count.getAndIncrement(), 0);
            return problems.orThrow(value);
        });
    }
}
