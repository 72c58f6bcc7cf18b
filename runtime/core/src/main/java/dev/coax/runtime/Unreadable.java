package dev.coax.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record from which no message could be made.
 *
 * @param id its id, if it has one that could be read
 */
public record Unreadable(@Nullable String id, List<Problem> problems) {
    /** Copies the problems. */
    public Unreadable {
        problems = List.copyOf(problems);
    }
}
