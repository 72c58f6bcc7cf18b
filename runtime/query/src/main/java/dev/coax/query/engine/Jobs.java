package dev.coax.query.engine;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs the reads that are due, those of different connections at once. It returns only when all are done, so no source is
 * busy while the query's caller has the thread.
 */
final class Jobs {
    // Not virtual threads: a native driver would pin the few carriers, and the other sources would wait.
    static final ExecutorService THREADS = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("coax-query-", 1).factory());

    private List<Job> due = new ArrayList<>();

    /** A read. It keeps a source's failure to itself, and throws only what must end the query. */
    interface Job {
        Object connection();

        void run();

        /** Reads a little more while others are busy, and says whether it did. */
        default boolean readAhead() {
            return false;
        }
    }

    /** Has the job run with the next that anyone waits for. */
    void add(Job job) {
        due.add(job);
    }

    void runAll() {
        if (due.isEmpty()) {
            return;
        }
        if (due.size() == 1) {
            due.removeLast().run();
            return;
        }
        IdentityHashMap<Object, List<Job>> byConnection = new IdentityHashMap<>(4);
        List<List<Job>> lanes = new ArrayList<>();
        for (Job job : due) {
            List<Job> lane = byConnection.computeIfAbsent(job.connection(), _ -> new ArrayList<>());
            if (lane.isEmpty()) {
                lanes.add(lane);
            }
            lane.add(job);
        }
        due = new ArrayList<>();
        if (lanes.size() == 1) {
            lanes.getFirst().forEach(Job::run);
        } else {
            inParallel(lanes);
        }
    }

    private static void inParallel(List<List<Job>> lanes) {
        AtomicInteger busy = new AtomicInteger(lanes.size());
        List<Task<Boolean>> others = new ArrayList<>();
        for (List<Job> lane : lanes.subList(1, lanes.size())) {
            others.add(Task.start(() -> work(lane, busy)));
        }
        try {
            work(lanes.getFirst(), busy);
            // A quick source has answered before a sleeping thread wakes.
            others.forEach(Task::runUnlessTaken);
        } finally {
            others.forEach(other -> other.awaitEnd(others));
        }
        others.forEach(Task::result);
    }

    private static boolean work(List<Job> lane, AtomicInteger busy) {
        try {
            lane.forEach(Job::run);
        } finally {
            busy.decrementAndGet();
        }
        for (Job job : lane) {
            boolean hasRead = true;
            while (hasRead && busy.get() > 0) {
                hasRead = job.readAhead();
            }
        }
        return true;
    }
}
