package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a conversion by structure: every value first, so that all problems are found, and then the object. */
final class StructureMethod {
    private final Unit unit;
    private final Pair pair;
    private final Route.Structure structure;
    private final Body body;
    private final Type target;
    private Expr source;

    StructureMethod(Unit unit, Pair pair, Route.Structure structure, Type sourceType, Body body) {
        this.unit = unit;
        this.pair = pair;
        this.structure = structure;
        this.body = body;
        this.source = Expr.variable("source", sourceType, Expr.Presence.NEVER_NULL);
        this.target = Construction.typeOf(structure.creation());
    }

    /** Whether the object is made before the values that may lead back to it, which closes such cycles. */
    static boolean createsEarly(Unit unit, Pair pair) {
        return unit.graph.tracksIdentity(pair)
                && unit.plan.route(pair) instanceof Route.Structure structure
                && structure.assignments().stream()
                        .anyMatch(a -> structure.isSetLate(a) && unit.graph.leadsBack(a.value(), pair));
    }

    @SuppressWarnings("ReferenceEquality")
    void write() {
        boolean early = structure == unit.plan.route(pair) && createsEarly(unit, pair);
        if (early
                || Portions.areNeeded(structure.assignments())
                || !linkedAfter().isEmpty()) {
            writeObjectFirst(early);
            return;
        }
        Body steps = body.inner("problems");
        source = Assignments.keyed(unit, steps, source, structure);
        Map<Property, Expr> values = values(structure.assignments(), steps);
        if (steps.problemUses() > 0) {
            body.add("int mark = problems.mark()");
        }
        body.raw(steps.build());
        if (steps.problemUses() > 0) {
            body.returnIf(Snippet.of("problems.nest(at, mark)"), Snippet.of("null"));
        }
        body.open("try");
        new Construction(unit, structure.creation(), body).returnNew(values);
        catchAll(false);
    }

    private void writeObjectFirst(boolean early) {
        Construction construction = new Construction(unit, structure.creation(), body);
        Predicate<Route.Assignment> late = assignment -> !assignment.slot().isArgument();
        Predicate<Route.Assignment> cyclic = assignment -> early && unit.graph.leadsBack(assignment.value(), pair);
        body.add("int mark = problems.mark()");
        body.open("try");
        int uses = body.problemUses();
        source = Assignments.keyed(unit, body, source, structure);
        Map<Property, Expr> arguments = values(select(late.negate()), body);
        if (body.problemUses() > uses && !arguments.isEmpty()) {
            body.returnIf(Snippet.of("problems.nest(at, mark)"), Snippet.of("null"));
        }
        body.add("$T target = $L", unit.type(construction.receiverType()), construction.start(arguments));
        if (early) {
            body.add("visit.created(target)");
        }
        // Plain values go first, because an object in the cycle may hash or compare this one.
        inPortions(select(late.and(cyclic.negate())), !early, (method, some) -> method.setAll(some, !early));
        inPortions(select(late.and(cyclic)), false, (method, some) -> some.forEach(method::setWhenReady));
        Expr made = new Expr(
                construction.finish("target"),
                target,
                Expr.Presence.NEVER_NULL,
                structure.creation() instanceof Creation.Built ? Expr.Form.CALL : Expr.Form.SIMPLE);
        if (linkedAfter().isEmpty()) {
            body.add("return problems.nest(at, mark) ? null : $L", made.code());
        } else {
            body.returnIf(Snippet.of("problems.nest(at, mark)"), Snippet.of("null"));
            Expr holder = made.form() == Expr.Form.SIMPLE ? made : body.local("holder", made);
            linkedAfter().forEach(assignment -> body.add("$L", OwnedParts.linkAfter(unit, assignment, holder)));
            body.add("return $L", holder.code());
        }
        catchAll(true);
    }

    private List<Route.Assignment> linkedAfter() {
        List<Route.Assignment> found = new ArrayList<>();
        for (Route.Assignment assignment : structure.assignments()) {
            if (OwnedParts.isLinkedAfter(unit, assignment, target, structure.isSetLate(assignment))) {
                found.add(assignment);
            }
        }
        return found;
    }

    private void inPortions(
            List<Route.Assignment> assignments,
            boolean reassigns,
            BiConsumer<StructureMethod, List<Route.Assignment>> write) {
        if (!Portions.areNeeded(structure.assignments())) {
            write.accept(this, assignments);
            return;
        }
        Expr receiver = Expr.variable(
                "target", new Construction(unit, structure.creation(), body).receiverType(), Expr.Presence.NEVER_NULL);
        Type sourceType = source.type();
        new Portions(unit, structure, source)
                .calls(
                        assignments,
                        receiver,
                        null,
                        Member.Checked.widest(Construction.members(structure.creation())),
                        (inner, some) ->
                                write.accept(new StructureMethod(unit, pair, structure, sourceType, inner), some))
                .forEach(call -> body.add("$L$L", reassigns ? "target = " : "", call));
    }

    private List<Route.Assignment> select(Predicate<Route.Assignment> which) {
        return structure.assignments().stream().filter(which).toList();
    }

    private void setAll(List<Route.Assignment> assignments, boolean reassigns) {
        int uses = body.problemUses();
        Map<Property, Expr> values = values(assignments, body);
        boolean guarded = body.problemUses() > uses;
        if (guarded) {
            body.open("if (!problems.since(mark))");
        }
        new Construction(unit, structure.creation(), body).give("target", values, reassigns);
        if (guarded) {
            body.close();
        }
    }

    private void setWhenReady(Route.Assignment assignment) {
        Body later = body.inner("problems");
        Property slot = assignment.slot();
        Expr value = value(assignment, later).orElseThrow();
        String name = body.name(slot.name());
        Type type = slot.type().boxed();
        Snippet setter = Construction.setInPlace(
                unit,
                body,
                "target",
                target,
                slot,
                pointingBack(assignment, Expr.variable(name, type, Expr.Presence.NEVER_NULL)));
        body.raw(Snippet.of(
                "problems.visits().<$T>setWhenReady($L, $L -> $L);\n",
                unit.type(type),
                later.lambda("()", value),
                name,
                setter));
        Assignments.conceal(assignment, body);
    }

    private void catchAll(boolean mayHaveProblems) {
        body.catching(Construction.members(structure.creation()));
        if (mayHaveProblems) {
            body.add("problems.nest(at, mark)");
        }
        body.threw(
                target,
                unit.shapes().holdsSensitive(pair.source()) || unit.shapes().holdsSensitive(target));
        body.close();
    }

    /** The values that are to be set. Each that can fail is in a variable, and the others are written in place. */
    private Map<Property, Expr> values(List<Route.Assignment> assignments, Body steps) {
        Map<Property, Expr> values = new LinkedHashMap<>();
        for (Route.Assignment assignment : assignments) {
            int uses = steps.problemUses();
            value(assignment, steps).ifPresent(value -> {
                boolean canFail = steps.problemUses() > uses;
                values.put(
                        assignment.slot(),
                        pointingBack(
                                assignment,
                                canFail && value.form() != Expr.Form.SIMPLE
                                        ? steps.local(assignment.slot().name(), value)
                                        : value));
                if (canFail) {
                    Assignments.conceal(assignment, steps);
                }
            });
        }
        return values;
    }

    private Expr pointingBack(Route.Assignment assignment, Expr value) {
        return structure.isSetLate(assignment)
                ? OwnedParts.linked(unit, assignment, value, Expr.variable("target", target, Expr.Presence.NEVER_NULL))
                : value;
    }

    private Optional<Expr> value(Route.Assignment assignment, Body steps) {
        if (assignment.value() instanceof Value.Flowing flowing) {
            Expr value = new Values(unit, steps, source).of(flowing, assignment.slot());
            // A stream's problems come later, when nothing here is left to conceal them.
            return Optional.of(
                    value.type().is(Stream.class) && Assignments.isSensitive(assignment)
                            ? Expr.call(
                                    value.type(),
                                    value.presence(),
                                    "$T.concealing($L)",
                                    Support.CONTAINERS,
                                    value.code())
                            : value);
        }
        return assignment.value() instanceof Value.Nested nested
                ? Optional.of(nested(nested, assignment.slot(), steps))
                : Optional.empty();
    }

    private Expr nested(Value.Nested nested, Property slot, Body steps) {
        Type type = Construction.typeOf(nested.structure().creation());
        Carried carried = Carried.of(unit, nested.structure());
        Type sourceType = source.type();
        boolean required = Wrapper.isRequired(slot.type());
        String method = unit.method(
                List.of(pair, slot, nested),
                List.of("gather" + Spelling.capitalize(slot.name())),
                Helpers.weight(nested.structure()),
                name -> {
                    Body inner = new Body(unit);
                    absentWithout(
                            nested.absentWithout(),
                            required,
                            Expr.variable("source", sourceType, Expr.Presence.NEVER_NULL),
                            inner);
                    new StructureMethod(unit, pair, nested.structure(), sourceType, inner).write();
                    MethodSpec.Builder start =
                            Helpers.start(unit, name, sourceType, type).addModifiers(Modifier.PRIVATE);
                    return Helpers.reporting(carried.declare(start))
                            .addCode(inner.build().block())
                            .build();
                });
        Expr value = Expr.call(
                type,
                Expr.Presence.MAYBE_NULL,
                "$L($L$L, $L, $S)",
                method,
                source.code(),
                carried.arguments(),
                steps.problems(),
                "");
        return Wrappers.wrap(Conversions.at(unit, steps, ""), value, slot.type());
    }

    private void absentWithout(List<List<Property>> paths, boolean required, Expr from, Body inner) {
        if (paths.isEmpty()) {
            return;
        }
        inner.open("if ($L)", Assignments.allAbsent(unit, inner, from, paths));
        if (required) {
            inner.giveUp(target, "missing($S)", Property.wirePath(paths.getFirst()));
        } else {
            inner.add("return null");
        }
        inner.close();
    }
}
