package dev.coax.runtime.convert;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one result per source object, so that shared objects stay shared and cycles end.
 *
 * <p>A mutable result is {@linkplain Visit#created known} before its properties are set, which closes a cycle through
 * it. One that needs a constructor is not, so a cycle back to it is a problem, unless a property on the way can be
 * {@linkplain #setWhenReady set later}.
 */
public final class Visits {
    /** Keeps well within a default stack. */
    static final int DEEPEST = 1_000;

    private static final String CYCLE = "contains itself, and no link in that cycle can be set after construction";

    private final Problems problems;
    private final Map<String, IdentityHashMap<Object, Visit<?>>> byConversion = new HashMap<>();
    private final List<Visit<?>> failed = new ArrayList<>();
    private final Deque<Runnable> postponed = new ArrayDeque<>();
    private int depth;
    private boolean finishing;

    Visits(Problems problems) {
        this.problems = problems;
    }

    /** The visit of a source object by the named conversion. */
    @SuppressWarnings("unchecked") // A conversion has one result type.
    public <T> Visit<T> of(Object source, String conversion) {
        return (Visit<T>) byConversion
                .computeIfAbsent(conversion, name -> new IdentityHashMap<>())
                .computeIfAbsent(source, object -> new Visit<T>(object));
    }

    /**
     * Sets a property now or, if its value leads back to an object under construction, once that exists. Deep in the
     * data it waits too, and goes on from an empty stack.
     */
    public <T> void setWhenReady(Supplier<@Nullable T> conversion, Setter<T> setter) {
        if (depth >= DEEPEST / 2) {
            postponed.add(() -> set(conversion, setter));
            return;
        }
        int mark = problems.mark();
        int failures = failed.size();
        T value = conversion.get();
        if (!problems.since(mark)) {
            give(setter, value);
        } else if (problems.retract(mark, problem -> problem.reason().equals(CYCLE)) && !problems.since(mark)) {
            List<Visit<?>> abandoned = failed.subList(failures, failed.size());
            abandoned.forEach(visit -> visit.state = State.NEW);
            abandoned.clear();
            postponed.add(() -> set(conversion, setter));
        }
    }

    private <T> void set(Supplier<@Nullable T> conversion, Setter<T> setter) {
        int mark = problems.mark();
        T value = conversion.get();
        if (!problems.since(mark)) {
            try {
                give(setter, value);
            } catch (RuntimeException e) {
                problems.threw("", value, e);
            }
        }
        // The way to this object is no longer known.
        problems.nest("(deep)", mark);
    }

    private void finish(boolean sound) {
        if (!sound) {
            // They may wait for objects that will never exist.
            postponed.clear();
        }
        finishing = true;
        while (!postponed.isEmpty()) {
            postponed.remove().run();
        }
        finishing = false;
    }

    /** A user's setter. */
    public interface Setter<T> {
        void set(@Nullable T value) throws Throwable;
    }

    private static <T> void give(Setter<T> setter, @Nullable T value) {
        try {
            setter.set(value);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    private enum State {
        NEW,
        UNDER_WAY,
        DONE,
        FAILED
    }

    /** One source object's way through one conversion. */
    public final class Visit<T> {
        private final Object source;
        private State state = State.NEW;
        private @Nullable T result;
        private int mark;

        private Visit(Object source) {
            this.source = source;
        }

        /** Whether the caller must convert the object and then {@link #leave}. If not, {@link #result} stands. */
        public boolean enter(String at) {
            if (state == State.NEW && depth < DEEPEST) {
                state = State.UNDER_WAY;
                mark = problems.mark();
                depth++;
                return true;
            }
            if (state == State.NEW) {
                problems.add(at, source, "is nested more than " + DEEPEST + " levels deep");
            } else if (state == State.FAILED) {
                problems.add(at, source, "could not be converted where it first appeared");
            } else if (state == State.UNDER_WAY && result == null) {
                problems.add(at, source, CYCLE);
            }
            return false;
        }

        /** Makes a result whose properties are still to be set known to cycles. */
        public void created(T unfinished) {
            result = unfinished;
        }

        /** Makes an object that exists already the result. */
        public void settle(T existing) {
            state = State.DONE;
            result = existing;
        }

        /** Ends the visit, and returns its result. */
        public @Nullable T leave(@Nullable T converted) {
            boolean sound = !problems.since(mark);
            state = sound ? State.DONE : State.FAILED;
            result = sound ? converted : null;
            if (!sound) {
                failed.add(this);
            }
            if (--depth == 0 && !finishing) {
                finish(sound);
            }
            return problems.since(mark) ? null : result;
        }

        /** The result of an earlier visit. */
        public @Nullable T result() {
            return result;
        }
    }
}
