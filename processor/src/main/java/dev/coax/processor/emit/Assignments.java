package dev.coax.processor.emit;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What making an object and updating one have in common. */
final class Assignments {
    private Assignments() {}

    /** The source to read. A map is first checked for keys that nothing would read. */
    static Expr keyed(Unit unit, Body body, Expr source, Route.Structure structure) {
        Route.Keys keys = structure.keys();
        if (keys == null) {
            return source;
        }
        Snippet known = Snippet.texts(keys.known());
        String constant = unit.constant(
                keys,
                "KEYS",
                Support.KEYS,
                Snippet.of("$T.$L($L)", Support.KEYS, keys.othersAllowed() ? "among" : "only", known));
        Type value = unit.search
                .types()
                .container(source.type())
                .orElseThrow()
                .element()
                .upper();
        Type type = Type.declared(Map.class, Type.Wildcard.ANY, new Type.Wildcard(value, false));
        return body.local(
                "entries",
                Expr.call(type, Expr.Presence.NEVER_NULL, "$L.read($L, $L)", constant, source.code(), body.problems()));
    }

    static boolean isSensitive(Route.Assignment assignment) {
        if (assignment.value() instanceof Value.Read read && read.path().size() == 1) {
            return assignment.slot().isSensitive() || read.path().getFirst().isSensitive();
        }
        return sensitivePaths(assignment).findAny().isPresent();
    }

    private static Stream<List<Property>> sensitivePaths(Route.Assignment assignment) {
        return assignment
                .value()
                .paths()
                .filter(path -> assignment.slot().isSensitive() || path.stream().anyMatch(Property::isSensitive));
    }

    /** Takes a sensitive value out of the problems since {@code mark}. */
    static void conceal(Route.Assignment assignment, Body body) {
        if (!isSensitive(assignment)) {
            return;
        }
        Snippet paths = sensitivePaths(assignment)
                .map(path -> Snippet.of("$S", Property.wirePath(path)))
                .collect(Snippet.joining(", "));
        body.add("problems.conceal(mark, $L)", paths);
    }

    /** The test that none of the paths leads to a value. */
    static Snippet allAbsent(Unit unit, Body body, Expr source, List<List<Property>> paths) {
        Values values = new Values(unit, body, source);
        return paths.stream()
                .map(path -> Wrappers.unwrap(values.read(path, Conversions.at(unit, body, Property.wirePath(path)))))
                .map(value -> Snippet.of("$L == null", value.operand()))
                .collect(Snippet.joining("$W&& "));
    }
}
