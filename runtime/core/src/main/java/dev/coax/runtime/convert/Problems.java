package dev.coax.runtime.convert;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.base.Printable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the problems of one conversion.
 *
 * <p>A step that fails records a problem and returns a placeholder, {@code null} or zero, which never leaves the
 * conversion. Paths cost nothing until then: a step names only its own property, {@code at}, and each enclosing step
 * puts its name in front of whatever was recorded since its {@link #mark()}.
 */
public final class Problems {
    /** Throws at the first problem. A plain copy tries this first, so that it allocates nothing but its result. */
    public static final Problems NONE_EXPECTED = new Problems();

    private static final String REQUIRED = "is missing, but is required";

    private int count;
    private @Nullable List<Problem> found;
    private @Nullable Visits visits;

    /** Starts with no problems. */
    public Problems() {}

    /** A position from which to tell later problems from earlier ones. */
    public int mark() {
        // The same answer as the field would give, but one that lets the compiler drop all marks from a plain copy.
        return this == NONE_EXPECTED ? 0 : count;
    }

    /** Whether anything was recorded since the mark. */
    public boolean since(int mark) {
        return mark() != mark;
    }

    /** Records a problem, and returns the placeholder. The reason must not repeat the value, which may be sensitive. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // Always null, which every type holds.
    public <T> @Nullable T add(String at, @Nullable Object value, String reason) {
        add(new Problem(at, value, reason));
        return null;
    }

    private void add(Problem problem) {
        if (this == NONE_EXPECTED) {
            throw new CoercionException(List.of(problem));
        }
        found().add(problem);
        count++;
    }

    /** Records that a required value is absent, and returns the placeholder. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <T> @Nullable T missing(String at) {
        return add(at, null, REQUIRED);
    }

    /** Records what a user's function or constructor threw, and returns the placeholder. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public <T> @Nullable T threw(String at, @Nullable Object value, Throwable thrown) {
        caught(at, value, thrown);
        return null;
    }

    /** Records what a user's function or constructor threw. It has no type to infer, so its calls compile faster. */
    public void caught(String at, @Nullable Object value, Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        if (thrown instanceof CoercionException nested && !nested.problems().isEmpty()) {
            nested.problems().forEach(problem -> add(problem.at(join(at, problem.path()))));
        } else {
            String why = thrown.getMessage() == null ? thrown.getClass().getSimpleName() : thrown.getMessage();
            add(new Problem(null, at, value, "was refused: " + why, thrown));
        }
    }

    /** Returns the value, and records a problem if it is absent. */
    public <T> @Nullable T require(@Nullable T value, String at) {
        return value != null ? value : missing(at);
    }

    /** Whether anything was recorded since the mark. If so, it is now under {@code at}. */
    public boolean nest(String at, int mark) {
        if (!since(mark)) {
            return false;
        }
        change(mark, problem -> problem.at(join(at, problem.path())));
        return true;
    }

    /** Puts what was recorded since the mark under {@code at[index]}, and returns a new mark. */
    public int nestElement(String at, int index, int mark) {
        return since(mark) ? nestEntry(at, index, mark) : mark;
    }

    /** Puts what was recorded since the mark under {@code at[key]}, and returns a new mark. */
    public int nestEntry(String at, @Nullable Object key, int mark) {
        if (since(mark)) {
            nest(at + '[' + (key == null || Printable.is(key) ? key : "...") + ']', mark);
        }
        return count;
    }

    /** Removes the values, and the exceptions that may quote them, from problems since the mark at these paths. */
    public void conceal(int mark, String... paths) {
        for (String path : paths) {
            change(mark, problem -> isUnder(problem.path(), path) ? concealed(problem, path) : problem);
        }
    }

    /**
     * Gives the problems since the mark, which are under {@code at}, the names that their values had in the source.
     *
     * @param names pairs of a path in a type on the way, and the source's path that it came from
     */
    public void rename(int mark, String at, String... names) {
        change(mark, problem -> {
            for (int i = 0; i < names.length; i += 2) {
                String path = join(at, names[i]);
                if (isUnder(problem.path(), path)) {
                    return problem.at(join(at, names[i + 1]) + problem.path().substring(path.length()));
                }
            }
            return problem;
        });
    }

    /** Keeps only the first problem since the mark at each path, and returns whether there is any. */
    public boolean keepFirstAtEachPath(int mark) {
        if (!since(mark)) {
            return false;
        }
        Set<String> paths = new HashSet<>();
        retract(mark, problem -> !paths.add(problem.path()));
        return true;
    }

    /** The same failure, with no value and no exception that may quote one. */
    public static CoercionException concealed(CoercionException failure) {
        return new CoercionException(failure.problems().stream()
                .map(problem -> concealed(problem, ""))
                .toList());
    }

    /** What has been recorded. */
    public List<Problem> all() {
        return found == null ? List.of() : List.copyOf(found);
    }

    /** Throws if there were problems. */
    public void check() {
        if (count > 0) {
            throw new CoercionException(found());
        }
    }

    /** Returns the result of a conversion, or throws if there were problems. */
    public <T> T orThrow(T result) {
        check();
        return result;
    }

    /** The objects that this conversion has met, for types that track identity. */
    public Visits visits() {
        if (this == NONE_EXPECTED) {
            // It is shared, so it holds no state. This makes the caller start again with problems of its own.
            missing("");
        }
        if (visits == null) {
            visits = new Visits(this);
        }
        return visits;
    }

    /** Takes back the problems since the mark that match, and returns whether there were any. */
    boolean retract(int mark, Predicate<Problem> which) {
        boolean any = found().subList(mark, count).removeIf(which);
        count = found().size();
        return any;
    }

    private void change(int mark, UnaryOperator<Problem> change) {
        if (since(mark)) {
            found().subList(mark, count).replaceAll(change);
        }
    }

    private List<Problem> found() {
        if (found == null) {
            found = new ArrayList<>();
        }
        return found;
    }

    private static Problem concealed(Problem problem, String path) {
        Throwable cause = problem.cause();
        String reason = cause == null
                ? problem.reason()
                : "was refused: " + cause.getClass().getSimpleName();
        // The keys of a map are part of its value.
        String rest = problem.path().substring(path.length()).replaceAll("(?s)\\[.*", "[...]");
        return new Problem(problem.origin(), path + rest, null, reason, null);
    }

    private static boolean isUnder(String path, String parent) {
        return parent.isEmpty()
                || path.equals(parent)
                || path.startsWith(parent + '.')
                || path.startsWith(parent + '[');
    }

    /** The path with its first segment under another name. */
    public static String withFirstRenamed(String path, UnaryOperator<String> nameOf) {
        int end = 0;
        while (end < path.length() && path.charAt(end) != '.' && path.charAt(end) != '[') {
            end++;
        }
        return end == 0 ? path : nameOf.apply(path.substring(0, end)) + path.substring(end);
    }

    /** A path under another. */
    public static String join(String parent, String path) {
        return parent.isEmpty() || path.isEmpty() || path.charAt(0) == '[' ? parent + path : parent + '.' + path;
    }
}
