package dev.coax.runtime.convert;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sets a collection that has a getter and no setter. No type says whether such a getter gives the object's own
 * collection, so the caller asks it again afterwards, and {@link #confirm} compares.
 */
public final class LiveCollections {
    private LiveCollections() {}

    /** Clears the collection and adds the values, of which {@code null} is none. */
    public static <T> @Nullable Collection<T> refill(
            @Nullable Collection<T> live, @Nullable Collection<? extends T> values, String name) {
        int size = values == null ? 0 : values.size();
        try {
            if (live != null && !live.isEmpty()) {
                live.clear();
            }
            if (live != null && values != null && size > 0) {
                live.addAll(values);
            }
        } catch (UnsupportedOperationException e) {
            throw readOnly(name, e);
        }
        return filled(live, live == null ? 0 : live.size(), size, name);
    }

    /** Clears the map and puts the entries, of which {@code null} is none. */
    public static <K, V> @Nullable Map<K, V> refill(
            @Nullable Map<K, V> live, @Nullable Map<? extends K, ? extends V> entries, String name) {
        int size = entries == null ? 0 : entries.size();
        try {
            if (live != null && !live.isEmpty()) {
                live.clear();
            }
            if (live != null && entries != null && size > 0) {
                live.putAll(entries);
            }
        } catch (UnsupportedOperationException e) {
            throw readOnly(name, e);
        }
        return filled(live, live == null ? 0 : live.size(), size, name);
    }

    /** Replaces the elements by their holder's own methods, and returns how many there should now be. */
    public static <T> int refillBy(
            @Nullable Collection<T> live,
            @Nullable Consumer<T> remove,
            Consumer<T> add,
            @Nullable Collection<? extends T> values) {
        List<T> elements = values == null ? List.of() : new ArrayList<>(values);
        if (live != null && remove != null) {
            new ArrayList<>(live).forEach(remove);
        } else if (live != null && !live.isEmpty()) {
            live.clear();
        }
        elements.forEach(add);
        return elements.size();
    }

    /** Refuses a holder that has not taken each element, or has kept old ones. */
    public static void confirmSize(int wanted, @Nullable Collection<?> readAgain, String name) {
        filled(readAgain, readAgain == null ? 0 : readAgain.size(), wanted, name);
    }

    /** Refuses a getter that no longer gives what was filled. */
    @SuppressWarnings("ReferenceEquality")
    public static void confirm(@Nullable Object filled, @Nullable Object readAgain, String name) {
        if (filled != readAgain && (filled == null || !filled.equals(readAgain))) {
            throw new IllegalStateException(name + " has no setter, and its getter gives a copy");
        }
    }

    private static <T> @Nullable T filled(@Nullable T live, int size, int wanted, String name) {
        if (size != wanted) {
            throw new IllegalStateException(
                    live == null
                            ? name + " has no setter, and its getter gives null"
                            : name + " kept " + size + " of its " + wanted + " elements");
        }
        return live;
    }

    private static IllegalStateException readOnly(String name, UnsupportedOperationException cause) {
        return new IllegalStateException(name + " has no setter, and its getter gives a read-only view", cause);
    }
}
