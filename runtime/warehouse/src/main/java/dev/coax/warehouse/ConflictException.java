package dev.coax.warehouse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records of one entity differ, and no policy says which is right. */
public final class ConflictException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MOST_SHOWN = 20;

    // Values need not be serializable; the message survives without them.
    private final transient @Nullable List<Conflict> conflicts;

    /** Reports these conflicts. */
    public ConflictException(List<Conflict> conflicts) {
        this(conflicts, conflicts.size());
    }

    /** Reports the first of so many conflicts. */
    public ConflictException(List<Conflict> conflicts, long count) {
        super(describe(conflicts, count));
        this.conflicts = conflicts;
    }

    /** Every conflict, by type, entity and property; on Spark, those of the first entities. */
    public List<Conflict> conflicts() {
        return conflicts == null ? List.of() : conflicts;
    }

    private static String describe(List<Conflict> conflicts, long count) {
        StringBuilder text = new StringBuilder(count == 1 ? "1 conflict" : count + " conflicts");
        text.append("; mend the records, or state a policy with @Settle:");
        conflicts
                .subList(0, Math.min(conflicts.size(), MOST_SHOWN))
                .forEach(conflict -> text.append("\n  ").append(conflict));
        return count > MOST_SHOWN ? text + "\n  and " + (count - MOST_SHOWN) + " more" : text.toString();
    }
}
