package dev.coax.runtime.connect;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Hashes of what an object held when it was read or written. They tell that pushing it again would lose a change, and
 * keep nothing alive.
 */
final class Stamp {
    private final int own;
    private int oneWay;
    private int twoWay;
    private boolean twoWayKnown = true;

    Stamp(Writes<?, ?> writes, Object object) {
        own = 31 * hash(object, writes.watched, Stamp::byValue) + hash(object, writes.links);
        renewCollections(writes, object);
    }

    /** Accepts the collections as they are now, because a push has written what they lacked. */
    void renewCollections(Writes<?, ?> writes, Object object) {
        oneWay = hash(object, writes.collections(false));
        twoWay = hash(object, writes.collections(true));
    }

    /** Notes that a new record refers to the object, and so may have joined its two-way collections. */
    void referredTo() {
        twoWayKnown = false;
    }

    boolean hasSameValues(Stamp now) {
        return own == now.own;
    }

    boolean hasSameCollections(Stamp now) {
        return oneWay == now.oneWay && (!twoWayKnown || twoWay == now.twoWay);
    }

    private static int hash(Object object, List<Writes.Reach> reaches) {
        int hash = 0;
        for (Writes.Reach reach : reaches) {
            hash = 31 * hash + hash(object, reach.values(), System::identityHashCode);
        }
        return hash;
    }

    private static int hash(
            Object object,
            BiConsumer<Object, Consumer<@Nullable Object>> values,
            ToIntFunction<@Nullable Object> each) {
        int[] hash = {1};
        try {
            values.accept(object, value -> hash[0] = mix(hash[0], each.applyAsInt(value)));
        } catch (RuntimeException | StackOverflowError unreadable) {
            // Reporting this is for a push that needs the value.
            return 0;
        }
        return hash[0];
    }

    private static int byValue(@Nullable Object value) {
        if (value == null) {
            return -1;
        }
        if (value instanceof Optional<?> optional) {
            return byValue(optional.orElse(null));
        }
        if (value instanceof Map<?, ?> map) {
            return mix(byValue(map.keySet()), byValue(map.values()));
        }
        if (value instanceof Object[] array) {
            return byValue(Arrays.asList(array));
        }
        if (value instanceof Collection<?> items) {
            int hash = 1;
            for (Object item : items) {
                hash = mix(hash, byValue(item));
            }
            return hash;
        }
        // Any other hash code may be that of a copy, which a getter makes anew each time.
        boolean isValue = value instanceof Record
                || value instanceof Comparable
                || value.getClass().isArray();
        return isValue ? Arrays.deepHashCode(new Object[] {value}) : 1;
    }

    // With a small factor, two small changes would often cancel out.
    private static int mix(int hash, int next) {
        return (hash ^ (hash >>> 15)) * 0x9E3779B1 + next;
    }
}
