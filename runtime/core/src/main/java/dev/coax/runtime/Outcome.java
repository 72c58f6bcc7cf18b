package dev.coax.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of one record of a write. */
public sealed interface Outcome {
    /**
     * It was carried out.
     *
     * @param id the record's id now, or {@code null} if it has none or was deleted
     * @param lost what the system's answer shows that it did not store, such as a link that it dropped
     */
    record Done(@Nullable String id, List<Problem> lost) implements Outcome {
        /** Copies the problems. */
        public Done {
            lost = List.copyOf(lost);
        }

        /** Done, with nothing lost. */
        public Done(@Nullable String id) {
            this(id, List.of());
        }
    }

    /** The system did not take this record, and would not as it is. */
    record Refused(List<Problem> problems) implements Outcome {
        /** Copies the problems. */
        public Refused {
            problems = List.copyOf(problems);
        }

        /** A refusal for the reason in a sentence. */
        public Refused(String sentence) {
            this(List.of(new Problem("", null, sentence)));
        }
    }

    /** It may or may not have been carried out, as when the reply was lost. */
    record InDoubt(String reason) implements Outcome {}

    /** It was certainly not carried out, for a cause that would stop other records too, such as a bad credential. */
    record Stopped(RuntimeException cause) implements Outcome {}
}
