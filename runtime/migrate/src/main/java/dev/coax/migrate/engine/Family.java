package dev.coax.migrate.engine;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** What the objects that come from one source record stand for: each a {@link Ref}, or an embedded {@link Item}. */
final class Family {
    private static final Object[] NOTHING = {};
    // Most records have a few links, for which a search beats hashing new objects.
    private static final int MOST_SEARCHED = 16;

    private Object[] pairs = NOTHING;
    private int used;
    private @Nullable IdentityHashMap<Object, Object> more;

    /** The record of the source with this id. */
    record Ref(Class<?> type, String id) {}

    void put(Object object, Object meaning) {
        if (used == MOST_SEARCHED) {
            if (more == null) {
                more = new IdentityHashMap<>();
            }
            more.put(object, meaning);
            return;
        }
        if (used == pairs.length) {
            pairs = Arrays.copyOf(pairs, used + 4);
        }
        pairs[used++] = object;
        pairs[used++] = meaning;
    }

    @Nullable
    @SuppressWarnings("ReferenceEquality")
    Object get(Object object) {
        for (int i = 0; i < used; i += 2) {
            if (pairs[i] == object) {
                return pairs[i + 1];
            }
        }
        return more == null ? null : more.get(object);
    }
}
