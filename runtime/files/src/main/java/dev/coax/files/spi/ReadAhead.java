package dev.coax.files.spi;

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
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns blocks into batches on all cores, and gives them in order.
 *
 * <p>The workers read as well as parse, so a finished batch never waits behind a read that blocks. They leave when they
 * are far enough ahead, rather than wait, so a reader that is dropped without being closed holds no thread.
 */
public final class ReadAhead<B, R> {
    /** The size that blocks should grow to. */
    public static final int FULL_SIZE = 128 << 10;

    /** Less input than this is not worth a thread. */
    private static final int ALONE = 2 * FULL_SIZE;

    /** It has no queue and no bound, so no reader can starve another, even one that runs inside a converter. */
    private static final Executor THREADS =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 2, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = new Thread(work, "coax-read-ahead");
                thread.setDaemon(true);
                return thread;
            });

    private final int cores = Runtime.getRuntime().availableProcessors();
    private final long window = 4L * cores * FULL_SIZE;
    private final Source<B> blocks;
    private final ToIntFunction<B> size;
    private final Function<B, R> parse;
    private final BlockingQueue<CompletableFuture<Optional<Batch<R>>>> coming = new LinkedBlockingQueue<>();
    private final ReentrantLock reading = new ReentrantLock();
    private long bytesAlone;
    private volatile boolean stopped;

    // Guarded by this.
    private long bytesAhead;
    private int workers;

    /** Cuts an input into blocks. It is called on any thread, but on one at a time. */
    public interface Source<B> {
        /** The next block, or null at the end. */
        @Nullable
        B next() throws IOException;
    }

    private record Batch<R>(R value, int weight) {}

    /** Parses these blocks, whose sizes say when threads are worth it, and how far they are ahead. */
    public ReadAhead(Source<B> blocks, ToIntFunction<B> size, Function<B, R> parse) {
        this.blocks = blocks;
        this.size = size;
        this.parse = parse;
    }

    /** The next batch, or null at the end. */
    public @Nullable R next() throws IOException {
        if (cores == 1 || bytesAlone < ALONE) {
            B block = blocks.next();
            bytesAlone += block == null ? 0 : size.applyAsInt(block);
            return block == null ? null : parse.apply(block);
        }
        try {
            hire();
            Batch<R> batch = coming.take().get().orElse(null);
            addAhead(batch == null ? 0 : -batch.weight);
            return batch == null ? null : batch.value;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while reading");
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
    public void stop() {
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
                B block;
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
                result.complete(
                        block == null
                                ? Optional.empty()
                                : Optional.of(new Batch<>(parse.apply(block), size.applyAsInt(block))));
            } catch (Throwable thrown) {
                stop();
                result.completeExceptionally(thrown);
            }
        }
    }

    private @Nullable B read() throws IOException {
        B block = null;
        try {
            block = blocks.next();
            return block;
        } finally {
            if (block == null) {
                stop();
            } else {
                addAhead(size.applyAsInt(block));
            }
        }
    }
}
