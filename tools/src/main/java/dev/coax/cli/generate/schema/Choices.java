package dev.coax.cli.generate.schema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Multiplies out {@code oneOf} and {@code anyOf}, which make the same types. */
final class Choices {
    private static final int MAX_ALTERNATIVES = 2_000;
    private static final int MAX_STEPS = 5_000_000;

    private final Map<AllOf, List<AllOf>> known = new HashMap<>();
    private final Consumer<String> notes;
    private long steps;

    Choices(Consumer<String> notes) {
        this.notes = notes;
    }

    static boolean isChoice(Node schema) {
        return schema.hasAny("oneOf", "anyOf");
    }

    /** The ways to choose a branch of each choice, but for those that no value fits. */
    List<AllOf> alternatives(AllOf schema) {
        var alternatives = schema.having("oneOf", "anyOf").isEmpty()
                ? schema.kinds().isEmpty() ? List.<AllOf>of() : List.of(schema)
                : known.computeIfAbsent(schema, this::expand);
        alternatives.forEach(this::spend);
        return alternatives;
    }

    private List<AllOf> expand(AllOf schema) {
        var done = new ArrayList<AllOf>();
        var open = new ArrayDeque<>(List.of(schema));
        while (!open.isEmpty()) {
            var next = open.pop();
            spend(next);
            var branches = openChoice(next);
            if (branches.isPresent()) {
                branches.get().reversed().forEach(branch -> open.push(next.and(List.of(branch))));
            } else {
                done.add(next);
            }
            if (done.size() + open.size() > MAX_ALTERNATIVES) {
                notes.accept(schema.parts().getFirst().source() + " has too many alternatives to tell apart,"
                        + " so its type holds only what they share.");
                return List.of(schema);
            }
        }
        return done.stream().filter(it -> !it.kinds().isEmpty()).toList();
    }

    /** A choice is made once one of its branches is a part, as where a variant extends the schema that lists it. */
    private static Optional<List<Node>> openChoice(AllOf schema) {
        return schema.parts().stream()
                .flatMap(part -> Stream.of(part.list("oneOf"), part.list("anyOf")))
                .filter(branches -> !branches.isEmpty() && branches.stream().noneMatch(branch -> has(schema, branch)))
                .findFirst();
    }

    private static boolean has(AllOf schema, Node branch) {
        return schema.parts().contains(branch)
                || (!branch.hasAny("properties")
                        && branch.target().filter(schema.parts()::contains).isPresent());
    }

    /** Unions of unions can multiply without end, so all the work on a document is counted. */
    private void spend(AllOf schema) {
        steps += schema.parts().size();
        if (steps > MAX_STEPS) {
            throw schema.parts().getFirst().failure("the schemas combine in too many ways. Choose fewer with --only");
        }
    }
}
