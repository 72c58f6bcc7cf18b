package dev.coax.runtime;

import java.time.Duration;
import java.util.List;

/** Optional for a repository of messages: adds records so that one that is refused does not stop the others. */
public interface PerRecordWrites<T> {
    /**
     * Adds the values as new records, and tells what became of each, in order. If it throws, all are in doubt.
     *
     * @param idempotencyKeys one for each value, the same whenever that write is tried again
     */
    List<Outcome> pushEach(List<T> values, List<String> idempotencyKeys);

    /** How many records it sends at once. A crash leaves no more than these in doubt. */
    default int batchSize() {
        return 1_000;
    }

    /** For how long the system knows a write again by its idempotency key: zero if it does not. */
    default Duration keysKeptFor() {
        return Duration.ZERO;
    }
}
