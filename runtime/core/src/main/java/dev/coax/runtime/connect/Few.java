package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.List;

/** Lists that mostly stay empty or short, and then take one object or none. */
final class Few {
    private Few() {}

    /** The list with one more item. The given list must not be used again. */
    static <T> List<T> plus(List<T> items, T item) {
        if (items.size() < 2) {
            return items.isEmpty() ? List.of(item) : List.of(items.getFirst(), item);
        }
        List<T> more = items instanceof ArrayList ? items : new ArrayList<>(items);
        more.add(item);
        return more;
    }
}
