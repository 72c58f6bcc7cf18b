package dev.coax.query.engine;

import dev.coax.query.QueryException;
import dev.coax.query.SourceUse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call of a query method: the sources that it has used, and the work that it has yet to start. */
public final class Run {
    private static final int MOST_CAUSES = 20;

    final String query;
    final int width;
    final Jobs jobs = new Jobs();

    private final Map<String, Tally> tallies = new LinkedHashMap<>();
    private final IdentityHashMap<Object, Task<?>> lost = new IdentityHashMap<>(2);
    private final Set<Call<?>> open = new LinkedHashSet<>();
    private boolean isComplete = true;
    private boolean hasFailure;
    private volatile boolean wasInterrupted;

    private static final class Tally {
        int calls;
        long rows;

        @Nullable
        Throwable failure;
    }

    /** A run of the named query, whose rows have so many slots. */
    public Run(String query, int width) {
        this.query = query;
        this.width = width;
    }

    /** The start of a plan, or of a nested one. */
    public Plan plan() {
        return new Plan(this, (seeds, row) -> {
            Iterator<@Nullable Object[]> next = seeds.iterator();
            return () -> {
                boolean hasNext = next.hasNext();
                if (hasNext) {
                    Slots.copy(next.next(), row);
                }
                return hasNext;
            };
        });
    }

    /** The seeds of a plan that depends on no outer row. */
    List<@Nullable Object[]> oneSeed() {
        @Nullable Object[] seed = new Object[width];
        seed[Step.SEED] = 0;
        return Collections.singletonList(seed);
    }

    synchronized void chose(Access<?> access) {
        access.names.forEach(this::tally);
    }

    synchronized void started(Call<?> call, Access<?> access) {
        open.add(call);
        isComplete &= access.isComplete;
        access.names.forEach(name -> tally(name).calls++);
    }

    synchronized void gave(Access<?> access, long rows) {
        tally(access.names.getFirst()).rows += rows;
    }

    synchronized void ended(Call<?> call) {
        open.remove(call);
    }

    /** Notes what a source threw. An interrupt is no fault of the source, and nothing stands in for it. */
    void threw(Access<?> access, Exception thrown) {
        if (Thread.currentThread().isInterrupted() || tellsOfInterrupt(thrown)) {
            wasInterrupted = true;
        } else {
            failed(access, access.concealed(thrown));
        }
    }

    synchronized void failed(Access<?> access, Throwable failure) {
        hasFailure = true;
        access.names.forEach(name -> tally(name).failure = failure);
    }

    private static boolean tellsOfInterrupt(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                // Those tell what befell another thread.
                .takeWhile(cause -> !(cause instanceof ExecutionException || cause instanceof CompletionException))
                .anyMatch(InterruptedException.class::isInstance);
    }

    /** Ends the query if it was interrupted, even if a source has since cleared the thread's flag. */
    void checkInterrupt() {
        if (wasInterrupted || Thread.currentThread().isInterrupted()) {
            Thread.currentThread().interrupt();
            throw error("it was interrupted", null);
        }
    }

    /** Notes that a call which has passed its deadline may still be using the connection. */
    synchronized void lose(Object connection, Task<?> user) {
        hasFailure = true;
        lost.put(connection, user);
    }

    /** Why the source is not to be called again, if there is a reason. */
    synchronized @Nullable Throwable failure(Access<?> access) {
        if (!hasFailure) {
            return null;
        }
        for (String name : access.names) {
            Tally tally = tallies.get(name);
            if (tally != null && tally.failure != null) {
                return tally.failure;
            }
        }
        return lost.containsKey(access.connection())
                ? new TimeoutException("its connection is held by a call that has passed its deadline")
                : null;
    }

    private Tally tally(String name) {
        return tallies.computeIfAbsent(name, _ -> new Tally());
    }

    synchronized void markIncomplete() {
        isComplete = false;
    }

    synchronized boolean isComplete() {
        return isComplete;
    }

    synchronized List<SourceUse> uses() {
        List<SourceUse> uses = new ArrayList<>();
        tallies.forEach((name, tally) -> {
            if (tally.calls > 0 || tally.failure != null) {
                uses.add(new SourceUse(name, tally.calls, tally.rows, tally.failure));
            }
        });
        return List.copyOf(uses);
    }

    QueryException error(String message, @Nullable Throwable cause) {
        return new QueryException(query + ": " + message, cause);
    }

    /** Closes every stream that a source still has open. */
    void close() {
        List<Call<?>> calls;
        synchronized (this) {
            calls = List.copyOf(open);
        }
        RuntimeException first = null;
        for (Call<?> call : calls) {
            try {
                close(call);
            } catch (RuntimeException e) {
                if (first == null) {
                    first = e;
                } else if (!first.equals(e)) {
                    first.addSuppressed(e);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private void close(Call<?> call) {
        Task<?> user;
        synchronized (this) {
            user = lost.get(call.connection());
        }
        if (user == null) {
            call.close();
        } else {
            user.whenEnded(call::closeQuietly);
        }
    }
}
