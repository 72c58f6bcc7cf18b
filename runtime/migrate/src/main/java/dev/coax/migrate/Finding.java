package dev.coax.migrate;

import dev.coax.runtime.Problem;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Something about one record that a person should hear.
 *
 * @param type such as {@code Track}, or {@code Playlist.tracks} for the rows of a join table
 * @param sourceId the record's id in the source, or what stands in for one; empty if the source has no such record
 */
public record Finding(Result result, String type, String sourceId, List<Problem> problems) {
    /** Copies the problems. */
    public Finding {
        problems = List.copyOf(problems);
    }

    @Override
    public String toString() {
        return problems.stream().map(Problem::toString).collect(Collectors.joining("; ", result.label() + ": ", ""));
    }
}
