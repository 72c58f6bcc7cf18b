package dev.coax.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Works through jobs in order, a bounded number at a time. */
final class Fanout {
    private Fanout() {}

    /** Returns when none is at work. After one has thrown, no more are started. */
    static <J> void each(List<J> jobs, int concurrency, Consumer<J> work) {
        if (concurrency == 1 || jobs.size() < 2) {
            jobs.forEach(work);
            return;
        }
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        // Closing waits, and passes an interrupt on to the workers.
        try (ExecutorService workers = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < Math.min(concurrency, jobs.size()); i++) {
                workers.execute(() -> {
                    try {
                        int job;
                        while (failure.get() == null && (job = next.getAndIncrement()) < jobs.size()) {
                            work.accept(jobs.get(job));
                        }
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                    }
                });
            }
        }
        switch (failure.get()) {
            case RuntimeException e -> throw e;
            case Error e -> throw e;
            case null, default -> {}
        }
    }

    /** Likewise, with all that the jobs give, in their order. */
    static <J, R> List<R> gather(List<J> jobs, int concurrency, Function<J, List<R>> work) {
        Map<Integer, List<R>> results = new ConcurrentSkipListMap<>();
        each(
                IntStream.range(0, jobs.size()).boxed().toList(),
                concurrency,
                job -> results.put(job, work.apply(jobs.get(job))));
        return results.values().stream().flatMap(List::stream).toList();
    }

    /** Splits ids into calls, each with at most this many, and few enough characters for a URL if they go into one. */
    static List<List<String>> chunks(List<String> ids, int size, Endpoint endpoint) {
        List<List<String>> chunks = new ArrayList<>();
        int length = 0;
        for (String id : ids) {
            int more = endpoint.lengthOf(id);
            if (chunks.isEmpty() || chunks.getLast().size() == size || length + more > Endpoint.LONGEST_IDS) {
                chunks.add(new ArrayList<>());
                length = 0;
            }
            chunks.getLast().add(id);
            length += more;
        }
        return chunks;
    }
}
