package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.structure.BackReferences;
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
        Snippet known = keys.known().stream().map(key -> Snippet.of("$S", key)).collect(Snippet.joining(",$W"));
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
            return assignment.slot().isSensitive() || read.path().get(0).isSensitive();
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
                .map(path -> Snippet.of("$S", Property.path(path)))
                .collect(Snippet.joining(", "));
        body.add("problems.conceal(mark, $L)", paths);
    }

    /** The test that none of the paths leads to a value. */
    static Snippet allAbsent(Unit unit, Body body, Expr source, List<List<Property>> paths) {
        Values values = new Values(unit, body, source);
        return paths.stream()
                .map(path -> Wrappers.unwrap(values.read(path, Conversions.at(unit, body, Property.path(path)))))
                .map(value -> Snippet.of("$L == null", value.operand()))
                .collect(Snippet.joining("$W&& "));
    }

    /** The value, once what it holds points back at its holder, if it is one end of a two-way link. */
    static Expr pointingBack(Unit unit, Route.Assignment assignment, Expr value, Expr holder) {
        Property slot = assignment.slot();
        if (!(assignment.value() instanceof Value.Read read)
                || read.flow().pair().hints().backReference() == null) {
            return value;
        }
        return BackReferences.setter(unit.search, unit.shapes(), holder.type(), slot)
                .map(back -> unit.method(
                        List.of(holder.type(), slot, back),
                        List.of("own" + Spelling.capitalize(slot.name())),
                        name -> pointBack(unit, name, holder.type(), slot, back)))
                .map(method ->
                        Expr.call(slot.type(), value.presence(), "$L($L, $L)", method, value.code(), holder.code()))
                .orElse(value);
    }

    private static MethodSpec pointBack(Unit unit, String name, Type holder, Property slot, Property back) {
        Body body = new Body(unit);
        Type held = BackReferences.held(unit.search.types(), slot.type());
        boolean many = unit.search.types().isContainer(slot.type());
        Expr item = Expr.variable(many ? body.name("item") : "source", held, Expr.Presence.NEVER_NULL);
        if (many) {
            body.returnIf(Snippet.of("source == null"), Snippet.of("null"));
            body.open("for ($T $L : source)", unit.type(held), item.code());
        }
        Snippet isUnset = unit.shapes().readable(held).stream()
                .filter(getter ->
                        getter.name().equals(back.name()) && getter.member().checked() == Member.Checked.NONE)
                .map(getter -> Snippet.of(
                        " && $L == null",
                        Wrappers.unwrap(Values.get(unit, item, getter)).operand()))
                .collect(Snippet.joining(""));
        body.open("if ($L != null$L)", item.code(), isUnset);
        body.add(
                "$L",
                Construction.set(
                        unit,
                        body,
                        item.code().toString(),
                        back,
                        Expr.variable("target", holder, Expr.Presence.NEVER_NULL)));
        body.close();
        if (many) {
            body.close();
        }
        body.add("return source");
        return Helpers.declare(unit, name, slot.type(), slot.type())
                .addParameter(unit.type(holder), "target")
                .addCode(body.build().block())
                .build();
    }
}
