package dev.coax.migrate.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes records whose messages are ready: writes them, or compares them with the target. */
interface Sink extends AutoCloseable {
    /** Gives each item its result. They are of one kind, and none links to another. */
    void accept(Kind kind, List<Item> items);

    /**
     * Starts what {@link #accept} does, if the next batch can be read meanwhile.
     *
     * @return what completes it, or {@code null} if nothing was started
     */
    default @Nullable Runnable begin(Kind kind, List<Item> items) {
        return null;
    }

    /** Hears of each item that is done with, before it is counted. */
    void finished(Item item);

    @Override
    void close();
}
