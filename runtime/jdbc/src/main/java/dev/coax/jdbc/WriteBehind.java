package dev.coax.jdbc;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one write that another thread may be making on a session, and the failures that nobody has asked for yet. */
final class WriteBehind {
    private final List<Write> failed = new ArrayList<>();
    private @Nullable Write running;

    private record Write(Background<?> work, int depth) {}

    /** Starts work for the transaction that is nested this deep. */
    <R> Supplier<R> start(Supplier<R> work, int depth) {
        await();
        Background<R> started = new Background<>(work);
        Write write = new Write(started, depth);
        running = write;
        return () -> {
            if (write.equals(running)) {
                await();
            }
            failed.remove(write);
            return started.get();
        };
    }

    /** Waits until the session is this thread's. */
    void await() {
        Write write = running;
        if (write != null && !Background.isCurrent()) {
            if (!write.work().await()) {
                failed.add(write);
            }
            running = null;
        }
    }

    /** Before a commit at this depth, throws what would otherwise be lost in silence. */
    void check(int depth) {
        if (!Background.isCurrent()) {
            await();
            failed.stream()
                    .filter(write -> write.depth() >= depth)
                    .findFirst()
                    .ifPresent(write -> write.work().get());
        }
    }

    /** Before a rollback at this depth. */
    void forget(int depth) {
        if (!Background.isCurrent()) {
            await();
            failed.removeIf(write -> write.depth() >= depth);
        }
    }
}
