package dev.coax.runtime.convert;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes of one update. They wait until every value has converted, so that a problem leaves the object alone. */
public final class Changes {
    private final Problems problems;
    private final List<Change> waiting = new ArrayList<>();
    private @Nullable Level top;

    // Most updates change one object, and its first identity hash would cost more than all the rest.
    private @Nullable Origin first;
    private @Nullable IdentityHashMap<Object, Origin> others;

    /** A call of a setter. */
    public interface Action {
        void run() throws Throwable;
    }

    private record Change(String path, boolean sensitive, Action action) {}

    private record Origin(Object source, String part, Object target) {}

    private record Level(
            Object source,
            @Nullable Object target,
            String at,
            int problemMark,
            int changeMark,
            int depth,
            @Nullable Level outer) {}

    /** Starts with no changes. */
    public Changes(Problems problems) {
        this.problems = problems;
    }

    /**
     * Whether the caller must work out the changes and then {@link #leave}. A cycle in the data ends here.
     *
     * @param part which of the source's values make the change, or empty for all
     */
    @SuppressWarnings("ReferenceEquality")
    public boolean enter(Object source, String part, Object target, String at) {
        Origin earlier = claim(new Origin(source, part, target));
        if (earlier == null) {
            return push(source, target, at);
        }
        // Only a record's equals can be trusted to compare values, rather than an id.
        boolean isAlike = earlier.source() == source
                || (source instanceof Record && earlier.source().equals(source));
        if (!isAlike || !earlier.part().equals(part)) {
            problems.add(at, null, "would change an object that another part of this update changes too");
        }
        return false;
    }

    /** Notes what changes a target, unless there is an earlier origin to give. */
    @SuppressWarnings("ReferenceEquality")
    private @Nullable Origin claim(Origin origin) {
        if (first == null) {
            first = origin;
            return null;
        }
        if (first.target() == origin.target()) {
            return first;
        }
        if (others == null) {
            others = new IdentityHashMap<>();
        }
        return others.putIfAbsent(origin.target(), origin);
    }

    /** Whether the caller must work out a changed copy and then {@link #leave}. */
    public boolean enter(Object source, String at) {
        return push(source, null, at);
    }

    private boolean push(Object source, @Nullable Object target, String at) {
        int depth = top == null ? 0 : top.depth();
        if (depth >= Visits.DEEPEST) {
            problems.add(at, null, "is nested more than " + Visits.DEEPEST + " levels deep");
            return false;
        }
        top = new Level(source, target, at, problems.mark(), waiting.size(), depth + 1, top);
        return true;
    }

    /** Puts the problems and changes since {@code enter} under its path. */
    public void leave() {
        Level level = Objects.requireNonNull(top);
        top = level.outer();
        problems.nest(level.at(), level.problemMark());
        if (!level.at().isEmpty()) {
            waiting.subList(level.changeMark(), waiting.size())
                    .replaceAll(c -> new Change(Problems.join(level.at(), c.path()), c.sensitive(), c.action()));
        }
    }

    /** The object further up that this source is updating, as in a cycle, or else the new one. */
    @SuppressWarnings("ReferenceEquality")
    public <T> T targetOf(Object source, T blank) {
        Object known = Stream.iterate(top, Objects::nonNull, Level::outer)
                .filter(level -> level.source() == source)
                .map(Level::target)
                .filter(blank.getClass()::isInstance)
                .findFirst()
                .orElse(blank);
        @SuppressWarnings("unchecked") // It has the blank's own class.
        T target = (T) known;
        return target;
    }

    /** Keeps a change for later. */
    public void add(String at, Action action) {
        waiting.add(new Change(at, false, action));
    }

    /** Keeps a change whose exception could quote a sensitive value. */
    public void addSensitive(String at, Action action) {
        waiting.add(new Change(at, true, action));
    }

    /** Throws if there were problems, and otherwise makes the changes. It stops at a setter that throws. */
    public void apply() {
        problems.check();
        for (Change change : waiting) {
            try {
                change.action().run();
            } catch (Throwable e) {
                problems.threw(change.path(), null, e);
                if (change.sensitive()) {
                    problems.conceal(0, change.path());
                }
                problems.check();
            }
        }
    }

    /**
     * Replaces the elements of an object's own collection, which a persistence provider may be watching.
     *
     * @param again what a second call of the getter gives; another object shows that it hands out copies or views
     * @return false if the setter must be called instead
     */
    @SuppressWarnings("ReferenceEquality")
    public static <T> boolean refill(
            @Nullable Collection<T> own, @Nullable Object again, @Nullable Collection<? extends T> elements) {
        if (own == null || own != again) {
            return false;
        }
        try {
            own.clear();
            own.addAll(elements == null ? List.of() : elements);
            return true;
        } catch (UnsupportedOperationException e) {
            return false;
        }
    }
}
