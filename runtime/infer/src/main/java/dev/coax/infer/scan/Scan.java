package dev.coax.infer.scan;

import dev.coax.files.OpenInput;
import dev.coax.infer.CountingType;
import dev.coax.infer.Progress;
import dev.coax.infer.count.Total;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Counts inputs on several threads. Each takes an input of its own while there is one, and then helps the others. */
public final class Scan {
    /** What a thread may need for its buffer and its tally. */
    private static final long HEAP_PER_THREAD = 60L << 20;

    private final Plan plan;
    private final List<Named> inputs;
    private final Total total;
    private final Findings findings = new Findings();
    private final List<Source> open = new ArrayList<>();
    private final AtomicLong bytes = new AtomicLong();
    private int opened;
    private volatile boolean isAbandoned;

    /** An input, with its size in bytes, or -1. */
    public record Named(String name, long size, Callable<InputStream> opener) {}

    /** The type of the items, and how many lines were skipped. */
    public record Result(CountingType type, long skipped) {}

    private Scan(Plan plan, List<Named> inputs) {
        this.plan = plan;
        this.inputs = inputs;
        this.total = new Total(plan.limits());
    }

    public static Result of(Plan plan, List<Named> inputs) {
        return new Scan(plan, inputs).run();
    }

    private Result run() {
        long size = inputs.stream().anyMatch(input -> input.size() < 0)
                ? -1
                : inputs.stream().mapToLong(Named::size).sum();
        long affordable = Math.max(1, Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD);
        List<Worker> workers = new ArrayList<>();
        List<FutureTask<Boolean>> tasks = new ArrayList<>();
        try {
            for (int i = 0; i < Math.min(plan.threads(), affordable); i++) {
                Worker worker = new Worker(plan, total, findings);
                FutureTask<Boolean> task = new FutureTask<>(() -> work(worker), true);
                workers.add(worker);
                tasks.add(task);
                Thread.ofPlatform().daemon().name("coax-infer-" + i).start(task);
            }
            for (FutureTask<Boolean> task : tasks) {
                while (!endsSoon(task)) {
                    long items = workers.stream()
                            .mapToLong(worker -> worker.items.count.get())
                            .sum();
                    plan.onProgress().accept(new Progress(bytes.get(), size, items));
                }
            }
        } finally {
            isAbandoned = true;
        }
        long skipped = findings.conclude(plan.onSkipped());
        return new Result(total.type(), skipped);
    }

    private static boolean endsSoon(FutureTask<Boolean> task) {
        try {
            return task.get(1, TimeUnit.SECONDS);
        } catch (TimeoutException _) {
            return false;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The inference was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        }
    }

    private void work(Worker worker) {
        try {
            for (Source source; (source = pick()) != null; ) {
                drain(source, worker);
            }
            if (findings.wants(inputs.size()) && !isAbandoned) {
                worker.items.walker.flush();
            }
        } catch (RuntimeException | Error e) {
            isAbandoned = true;
            throw e;
        }
    }

    private void drain(Source source, Worker worker) {
        try {
            for (Block block; !isAbandoned && findings.wants(source.index) && (block = source.next(worker)) != null; ) {
                worker.count(block);
            }
        } finally {
            source.close();
        }
    }

    private synchronized @Nullable Source pick() {
        open.removeIf(Source::isDone);
        if (opened == inputs.size() || isAbandoned || !findings.wants(opened)) {
            return open.isEmpty() ? null : open.getFirst();
        }
        Named input = inputs.get(opened);
        OpenInput content = OpenInput.of(
                input.name(),
                () -> new BufferedInputStream(new Metered(input.opener().call())));
        open.add(new Source(opened++, input.name(), content, plan.blockSize()));
        return open.getLast();
    }

    /** Counts bytes before they are unpacked, and ends a long value that nobody waits for. */
    private final class Metered extends InputStream {
        private final InputStream in;

        Metered(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            return in.read();
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (isAbandoned) {
                throw new InterruptedIOException();
            }
            int read = in.read(into, offset, length);
            bytes.addAndGet(Math.max(read, 0));
            return read;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
