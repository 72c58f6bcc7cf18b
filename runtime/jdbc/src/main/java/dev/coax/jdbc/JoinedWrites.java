package dev.coax.jdbc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The pushes that joined a transaction of the caller's own. JDBC does not say when that is rolled back, so a row of each
 * push stands witness: if it is gone, so is the push, and every later one.
 */
final class JoinedWrites {
    private final List<Write> writes = new ArrayList<>();

    /** A push, with a test for one of its rows if they have ids, and what to do if it was taken back. */
    private static final class Write {
        final @Nullable BooleanSupplier stands;
        final List<Runnable> actions = new ArrayList<>();

        Write(@Nullable BooleanSupplier stands) {
            this.stands = stands;
        }
    }

    /** Notes a push, and returns what forgets it and all later ones, for a rollback that is seen. */
    Runnable add(@Nullable BooleanSupplier stands) {
        int index = writes.size();
        writes.add(new Write(stands));
        return () ->
                writes.subList(Math.min(index, writes.size()), writes.size()).clear();
    }

    void onRollbackOfLast(Runnable action) {
        if (!writes.isEmpty()) {
            writes.getLast().actions.add(action);
        }
    }

    /** Runs the actions of the pushes that have been rolled back, newest first. */
    void catchUp() {
        int firstLost = writes.size();
        for (int i = writes.size() - 1; i >= 0; i--) {
            BooleanSupplier stands = writes.get(i).stands;
            if (stands != null && stands.getAsBoolean()) {
                break;
            }
            firstLost = stands == null ? firstLost : i;
        }
        while (writes.size() > firstLost) {
            List<Runnable> actions = writes.removeLast().actions;
            Collections.reverse(actions);
            actions.forEach(Runnable::run);
        }
    }
}
