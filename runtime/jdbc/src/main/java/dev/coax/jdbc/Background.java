package dev.coax.jdbc;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Work on a connection by another thread. Like a driver's own calls, waiting for it cannot be interrupted. */
final class Background<R> {
    private static final Executor THREADS = Executors.newCachedThreadPool(Worker::new);

    private final CompletableFuture<R> result;

    private static final class Worker extends Thread {
        Worker(Runnable work) {
            super(work, "coax-jdbc");
            setDaemon(true);
        }
    }

    Background(Supplier<R> work) {
        result = CompletableFuture.supplyAsync(work, THREADS);
    }

    /** Whether this thread is doing such work. */
    static boolean isCurrent() {
        return Thread.currentThread() instanceof Worker;
    }

    /** Waits for the work, and returns whether it succeeded. */
    boolean await() {
        return result.handle((_, failure) -> failure == null).join();
    }

    /** Waits for the work, and returns or throws what it did. */
    R get() {
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : e;
        }
    }
}
