package dev.coax.runtime;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Data that could not be converted. It lists every problem in the value, not only the first. */
public final class CoercionException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_SHOWN = 20;

    // Values need not be serializable; the message survives without them.
    private final transient @Nullable List<Problem> problems;

    /** Reports one or more problems. */
    public CoercionException(List<Problem> problems) {
        super(describe(problems), firstCause(problems));
        this.problems = List.copyOf(problems);
    }

    /** The problems, in the order in which they were found. */
    public List<Problem> problems() {
        return problems == null ? List.of() : problems;
    }

    private static String describe(List<Problem> problems) {
        if (problems.isEmpty()) {
            throw new IllegalArgumentException("A CoercionException needs at least one problem");
        }
        if (problems.size() == 1) {
            return problems.getFirst().toString();
        }
        StringBuilder text = new StringBuilder().append(problems.size()).append(" problems:");
        problems.stream()
                .limit(MOST_SHOWN)
                .forEach(problem -> text.append("\n  ").append(problem));
        if (problems.size() > MOST_SHOWN) {
            text.append("\n  and ").append(problems.size() - MOST_SHOWN).append(" more");
        }
        return text.toString();
    }

    private static @Nullable Throwable firstCause(List<Problem> problems) {
        return problems.stream()
                .map(Problem::cause)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
