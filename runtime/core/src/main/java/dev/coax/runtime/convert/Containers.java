package dev.coax.runtime.convert;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Fills collections and maps that may refuse or merge what they are given, and converts streams. */
public final class Containers {
    private Containers() {}

    /** The elements, in order. */
    public static <T> List<T> toList(Iterable<T> elements) {
        List<T> list = new ArrayList<>();
        elements.forEach(list::add);
        return list;
    }

    /**
     * Adds the value that an item became.
     *
     * @param distinct whether no earlier item equals this one, so that the value must be new too
     */
    public static <T> void add(Collection<T> target, T value, Object item, boolean distinct, Problems problems) {
        try {
            if (!target.add(value) && distinct) {
                problems.add("", item, "becomes equal to an earlier element");
            }
        } catch (RuntimeException e) {
            problems.threw("", item, e);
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
            problems.threw("", sourceKey, e);
        }
    }

    /** Converts each element as it is consumed, in order. One with problems throws then. */
    public static <S, T> Stream<T> map(Stream<S> source, String at, BiFunction<S, Problems, T> conversion) {
        AtomicInteger count = new AtomicInteger();
        return source.map(item -> {
            Problems problems = new Problems();
            T value = conversion.apply(item, problems);
            problems.nestElement(at, count.getAndIncrement(), 0);
            return problems.orThrow(value);
        });
    }
}
