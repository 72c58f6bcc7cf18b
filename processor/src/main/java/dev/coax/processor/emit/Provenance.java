package dev.coax.processor.emit;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the earlier steps of a chain mean for the problems of the next: whose names they bear, and what they may show. */
final class Provenance {
    private final boolean sensitive;
    private final Map<String, String> sourcePaths;

    Provenance(Unit unit, Pair pair, List<Step> earlier) {
        // Nothing tells which part of a step's result came from a sensitive property of its input.
        Stream<Type> inputs = Stream.concat(
                        Stream.of(pair.source()), earlier.stream().map(Step::result))
                .limit(earlier.size());
        this.sensitive = inputs.anyMatch(unit.shapes()::holdsSensitive);
        Map<String, String> paths = Map.of();
        for (int i = 0; i < earlier.size(); i++) {
            paths = through(unit.plan, earlier.get(i), i == 0 ? null : paths);
        }
        this.sourcePaths = new TreeMap<>(paths);
        sourcePaths.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
    }

    /** The source's path for each property of the step's result, given those for its input, unless that is the source. */
    private static Map<String, String> through(Plan plan, Step step, @Nullable Map<String, String> before) {
        Map<String, String> after = new HashMap<>();
        if (step instanceof Step.Convert convert
                && plan.route(Helpers.resolve(plan, convert.pair())) instanceof Route.Structure structure) {
            Map<String, String> own = new HashMap<>();
            collect(structure, "", own);
            own.forEach((slot, path) -> {
                String head = path.split("\\.", -1)[0];
                String origin = before == null
                        ? path
                        : before.getOrDefault(path, before.getOrDefault(head, head) + path.substring(head.length()));
                after.put(slot, origin);
            });
        }
        return after;
    }

    private static void collect(Route.Structure structure, String prefix, Map<String, String> paths) {
        for (Route.Assignment assignment : structure.assignments()) {
            String slot = prefix + assignment.slot().wireName();
            if (assignment.value() instanceof Value.Nested nested) {
                collect(nested.structure(), slot + ".", paths);
            } else {
                assignment.value().paths().findFirst().ifPresent(path -> paths.put(slot, Property.wirePath(path)));
            }
        }
    }

    boolean matters() {
        return sensitive || !sourcePaths.isEmpty();
    }

    /** Writes what must be done to the problems since the mark. */
    void amend(String mark, Body body) {
        if (!sourcePaths.isEmpty()) {
            body.add(
                    "$L.rename($L, at,$W$L)",
                    body.problems(),
                    mark,
                    sourcePaths.entrySet().stream()
                            .map(entry -> Snippet.of("$S, $S", entry.getKey(), entry.getValue()))
                            .collect(Snippet.joining(",$W")));
        }
        if (sensitive) {
            body.add("$L.conceal($L, at)", body.problems(), mark);
        }
    }
}
