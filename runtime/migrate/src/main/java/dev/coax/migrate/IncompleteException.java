package dev.coax.migrate;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run did all that it could, but some records were rejected, are in doubt or are in conflict. */
public final class IncompleteException extends MigrationException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Report report;

    IncompleteException(Report report) {
        super("Not every record arrived:\n" + report);
        this.report = report;
    }

    /** What the run did. It does not survive serialization. */
    public Report report() {
        return Objects.requireNonNull(report);
    }
}
