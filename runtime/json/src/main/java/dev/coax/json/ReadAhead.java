package dev.coax.json;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns blocks into batches on all cores, and gives them in order.
 *
 * <p>The workers read as well as parse, so a finished batch never waits behind a read that blocks. They leave when they
 * are far enough ahead, rather than wait, so a reader that is dropped without being closed holds no thread.
 */
final class ReadAhead<R> {
    /** Less input than this is not worth a thread. */
    private static final int ALONE = 2 * Blocks.FULL_SIZE;

    /** It has no queue and no bound, so no reader can starve another, even one that runs inside a converter. */
    private static final Executor THREADS =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 2, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(work, "coax-json-lines");
                thread.setDaemon(true);
                return thread;
            });

    private final int cores = Runtime.getRuntime().availableProcessors();
    private final long window = 4L * cores * Blocks.FULL_SIZE;
    private final Blocks blocks;
    private final Function<Blocks.Block, Batch<R>> parse;
    private final BlockingQueue<CompletableFuture<Optional<Batch<R>>>> coming = new LinkedBlockingQueue<>();
    private final ReentrantLock reading = new ReentrantLock();
    private long bytesAlone;
    private volatile boolean stopped;

    // Guarded by this.
    private long bytesAhead;
    private int workers;

    ReadAhead(Blocks blocks, Function<Blocks.Block, Batch<R>> parse) {
        this.blocks = blocks;
        this.parse = parse;
    }

    /** The next batch, or null at the end. */
    @Nullable
    Batch<R> next() throws IOException {
        if (cores == 1 || bytesAlone < ALONE) {
            Blocks.Block block = blocks.next();
            bytesAlone += block == null ? 0 : block.to() - block.from();
            return block == null ? null : parse.apply(block);
        }
        try {
            hire();
            Batch<R> batch = coming.take().get().orElse(null);
            addAhead(batch == null ? 0 : -batch.weight);
            return batch;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while reading JSON Lines");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException io) {
                throw io;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }

    /** Reads no further block. */
    void stop() {
        stopped = true;
    }

    private synchronized void hire() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        // Waiting for half the window to empty lets each worker take several blocks before it leaves.
        while (!stopped && workers < cores && bytesAhead <= window / 2) {
            THREADS.execute(() -> {
                Thread.currentThread().setContextClassLoader(loader);
                work();
            });
            workers++;
        }
    }

    private synchronized void addAhead(int bytes) {
        bytesAhead += bytes;
    }

    private synchronized boolean leaves() {
        boolean leaves = stopped || bytesAhead >= window;
        workers -= leaves ? 1 : 0;
        return leaves;
    }

    private void work() {
        while (true) {
            CompletableFuture<Optional<Batch<R>>> result = new CompletableFuture<>();
            try {
                Blocks.Block block;
                reading.lock();
                try {
                    if (leaves()) {
                        return;
                    }
                    coming.add(result);
                    block = read();
                } finally {
                    reading.unlock();
                }
                result.complete(block == null ? Optional.empty() : Optional.of(parse.apply(block)));
            } catch (Throwable thrown) {
                stop();
                result.completeExceptionally(thrown);
            }
        }
    }

    private Blocks.@Nullable Block read() throws IOException {
        Blocks.Block block = null;
        try {
            block = blocks.next();
            return block;
        } finally {
            if (block == null) {
                stop();
            } else {
                addAhead(block.to() - block.from());
            }
        }
    }
}
