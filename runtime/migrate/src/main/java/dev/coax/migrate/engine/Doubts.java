package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Decides what to do about records that may or may not have been created. */
final class Doubts {
    static final String ADVICE =
            "may or may not have been created. Look in the target, then tell the migration with confirm(...) or forget(...)";

    /** No call, with all its retries, is taken to last longer. */
    private static final Duration LONGEST_CALL = Duration.ofHours(2);

    /** When the calls of earlier runs had all ended. */
    final long startedAt = System.currentTimeMillis();

    private final Duration settling;

    Doubts(Duration settling) {
        this.settling = settling;
    }

    /** Whether the target would know the item's write by its idempotency key. */
    static boolean canResend(Item item) {
        return item.hash == item.kind.entries.hash(item.entry) && isKeyKept(item.kind, item.entry);
    }

    static boolean isKeyKept(Kind kind, int entry) {
        Duration age = Duration.ofMillis(System.currentTimeMillis() - kind.entries.since(entry));
        // With room for the call itself.
        Duration safe = kind.destination.keysKeptFor().multipliedBy(9).dividedBy(10);
        return safe.isPositive() && age.compareTo(safe) < 0;
    }

    /**
     * Leaves each pending item safe to send again, or to match and else create, or fails it as in doubt.
     *
     * @param endedBy when the calls that wrote them had all ended
     */
    void settle(List<Item> pending, Matcher matcher, long endedBy) {
        List<Item> sought = new ArrayList<>();
        long ended = 0;
        for (Item item : pending) {
            if (canResend(item)) {
                continue;
            }
            if (matcher.canSettle(item)) {
                sought.add(item);
                ended = Math.max(
                        ended, Math.min(endedBy, item.kind.entries.since(item.entry) + LONGEST_CALL.toMillis()));
            } else {
                list(item);
            }
        }
        if (sought.isEmpty()) {
            return;
        }
        matcher.forgetBefore(ended + 1);
        if (!sought.stream().allMatch(matcher::has)) {
            // A request may still be carried out after its sender has given up, or died.
            long safe = ended + settling.toMillis();
            sleepUntil(safe);
            matcher.forgetBefore(safe);
        }
        for (Item item : sought) {
            if (!matcher.has(item)) {
                item.kind.entries.forget(item.entry);
            }
        }
    }

    /** Waits until a write that an earlier run began at this time would show. */
    void outwait(long since) {
        sleepUntil(Math.min(startedAt, since + LONGEST_CALL.toMillis()) + settling.toMillis());
    }

    static void list(Item item) {
        item.fail(Result.IN_DOUBT, (item.doubt == null ? "It " : item.doubt + ", so it ") + ADVICE);
    }

    private static void sleepUntil(long time) {
        try {
            Thread.sleep(Math.max(0, time - System.currentTimeMillis()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MigrationException("Interrupted while waiting for a write in doubt", e);
        }
    }
}
