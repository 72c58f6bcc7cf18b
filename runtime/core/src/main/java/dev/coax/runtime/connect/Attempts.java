package dev.coax.runtime.connect;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.PartlyWritten;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs converters and accessors, whose failures are problems in the data. */
final class Attempts {
    private Attempts() {}

    /** What went wrong in a step that works on this value: nothing, if the list is empty. */
    static List<Problem> problemsOf(Object value, String at, Runnable step) {
        try {
            step.run();
            return List.of();
        } catch (RuntimeException thrown) {
            Problems problems = new Problems();
            problems.caught(at, value, thrown);
            return problems.all();
        }
    }

    /** A converter's result, which must be there. */
    static <T> T present(@Nullable T result) {
        if (result == null) {
            throw new CoercionException(List.of(new Problem("", null, "was converted to nothing")));
        }
        return result;
    }

    /** Gives the records that a failed push did write, with their positions. */
    static void forEachDone(RuntimeException failure, ObjIntConsumer<Outcome.Done> each) {
        List<Outcome> outcomes = failure instanceof PartlyWritten partly ? partly.outcomes() : List.of();
        for (int i = 0; i < outcomes.size(); i++) {
            if (outcomes.get(i) instanceof Outcome.Done done) {
                each.accept(done, i);
            }
        }
    }

    static void throwIfAny(List<Problem> problems) {
        if (!problems.isEmpty()) {
            throw new CoercionException(problems);
        }
    }
}
