package dev.coax.http;

import dev.coax.runtime.Outcome;
import dev.coax.runtime.PartlyWritten;
import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A push that did not write all its records whole. An API has no transactions, so those that are done stay written. */
public final class WriteException extends ApiException implements PartlyWritten {
    private static final long serialVersionUID = 1;
    private static final int MOST_SHOWN = 20;

    private final transient @Nullable List<Outcome> outcomes;

    WriteException(String name, List<Outcome> outcomes, int status) {
        super(describe(name, outcomes), status);
        this.outcomes = List.copyOf(outcomes);
    }

    /** What became of each record of the push, in order. One that was not sent is {@link Outcome.Stopped}. */
    @Override
    public List<Outcome> outcomes() {
        return outcomes == null ? List.of() : outcomes;
    }

    private static String describe(String name, List<Outcome> outcomes) {
        Map<String, List<Integer>> byFate = new LinkedHashMap<>();
        for (int i = 0; i < outcomes.size(); i++) {
            byFate.computeIfAbsent(fate(outcomes.get(i)), _ -> new ArrayList<>())
                    .add(i + 1);
        }
        long done = outcomes.stream().filter(Outcome.Done.class::isInstance).count();
        return name + ": " + done + " of " + outcomes.size() + " records were written"
                + byFate.entrySet().stream()
                        .limit(MOST_SHOWN)
                        .map(fate -> "\n  " + ranges(fate.getValue()) + ": " + fate.getKey())
                        .collect(Collectors.joining())
                + (byFate.size() > MOST_SHOWN ? "\n  and more: see outcomes()" : "");
    }

    private static String fate(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Done done when !done.lost().isEmpty() -> "written in part. " + text(done.lost());
            case Outcome.Done done -> done.id() == null ? "written, with no id in the reply (see idAt)" : "written";
            case Outcome.Refused refused -> "refused. " + text(refused.problems());
            case Outcome.InDoubt doubt -> "in doubt. " + doubt.reason();
            case Outcome.Stopped stopped -> "not written. " + stopped.cause().getMessage();
        };
    }

    private static String text(List<Problem> problems) {
        return problems.stream().map(Problem::toString).collect(Collectors.joining("; "));
    }

    private static String ranges(List<Integer> numbers) {
        List<String> ranges = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < numbers.size(); i++) {
            int number = numbers.get(i);
            if (i + 1 == numbers.size() || numbers.get(i + 1) != number + 1) {
                ranges.add(start == i ? Integer.toString(number) : numbers.get(start) + "-" + number);
                start = i + 1;
            }
        }
        return String.join(", ", ranges);
    }
}
