package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Updating;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.ProtoField;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the update of an object: its changes, to be made once all is well, or else a changed copy. */
final class UpdateMethod {
    private static final List<String> WATCHED = List.of("OneToMany", "ManyToMany", "ElementCollection");

    private final Unit unit;
    private final Pair pair;
    private final Route.Structure structure;
    private final Updating updating;
    private final Body body;
    private final Type.Declared type;
    private final boolean isTop;
    private final boolean inPlace;
    private final boolean holdsSensitive;
    private Expr source;
    private Expr current;

    @SuppressWarnings("ReferenceEquality")
    private UpdateMethod(Unit unit, Pair pair, Route.Structure structure, Type sourceType, Body body) {
        this.unit = unit;
        this.pair = pair;
        this.structure = structure;
        this.updating = Objects.requireNonNull(structure.updating());
        this.body = body;
        this.inPlace = structure.creation() instanceof Creation.Existing;
        this.isTop = structure == unit.plan.route(pair);
        this.type = updating.type();
        this.holdsSensitive =
                unit.shapes().holdsSensitive(pair.source()) || unit.shapes().holdsSensitive(type);
        this.source = Expr.variable("source", sourceType, Expr.Presence.NEVER_NULL);
        this.current = Expr.variable(
                "current",
                type,
                isTop && !pair.hints().mode().updates() ? Expr.Presence.NEVER_NULL : Expr.Presence.MAYBE_NULL);
    }

    /** The call that updates an object, and gives it, its copy, or null for no source. */
    static Expr call(Unit unit, Pair pair, Expr source, Snippet current, Conversions conversions) {
        Carried carried = Carried.of(unit, pair);
        String name = unit.method(
                pair,
                List.of("update" + SourceNames.of(pair.target())),
                Helpers.weight(unit.plan.route(pair)),
                chosen -> new UpdateMethod(
                                unit, pair, (Route.Structure) unit.plan.route(pair), pair.source(), new Body(unit))
                        .write(chosen, carried, List.of()));
        return call(name, pair.target(), source, current, carried, conversions);
    }

    /** Likewise for a part whose values are spread over the source. */
    static Expr call(
            Unit unit,
            Pair pair,
            Property slot,
            Value.Nested nested,
            Expr source,
            Snippet current,
            Conversions conversions) {
        Carried carried = Carried.of(unit, nested.structure());
        String name = unit.method(
                List.of(pair, slot, nested),
                List.of("update" + Spelling.capitalize(slot.name())),
                Helpers.weight(nested.structure()),
                chosen -> new UpdateMethod(unit, pair, nested.structure(), source.type(), new Body(unit))
                        .write(chosen, carried, nested.absentWithout()));
        return call(name, Wrapper.written(slot.type()), source, current, carried, conversions);
    }

    private static Expr call(
            String name, Type type, Expr source, Snippet current, Carried carried, Conversions conversions) {
        return Expr.call(
                type,
                Expr.Presence.MAYBE_NULL,
                "$L($L,$W$L$L, changes, $L)",
                name,
                source.code(),
                current,
                carried.arguments(),
                conversions.reporting());
    }

    private MethodSpec write(String name, Carried carried, List<List<Property>> absentWithout) {
        MethodSpec.Builder method = Helpers.start(unit, name, source.type(), type)
                .addModifiers(Modifier.PRIVATE)
                .addParameter(unit.type(type), "current");
        if (isTop && current.mayBeNull()) {
            body.returnIf(Snippet.of("source == null"), Snippet.of("null"));
        } else if (!absentWithout.isEmpty()) {
            // A null where the source has the whole part clears it. Flat values that are null clear only themselves.
            boolean isWhole = structure.values().flatMap(Value::paths).noneMatch(absentWithout::contains);
            body.returnIf(
                    Snippet.of(
                            isWhole ? "$L" : "current == null && $L",
                            Assignments.allAbsent(unit, body, source, absentWithout)),
                    Snippet.of("null"));
        }
        enter(isTop ? "" : name);
        boolean isSensitive = holdsSensitive || structure.assignments().stream().anyMatch(Assignments::isSensitive);
        if (!inPlace || isSensitive) {
            body.add("int mark = problems.mark()");
        }
        body.open("try");
        if (inPlace && isTop) {
            standFor();
        }
        source = Assignments.keyed(unit, body, source, structure);
        if (inPlace) {
            changeAll();
        } else {
            copy();
        }
        body.catching(Support.exception(checked()));
        body.add("problems.caught($S, source, e)", "");
        if (isSensitive) {
            body.add("problems.conceal(mark, $S)", "");
        }
        body.add("return null");
        body.next("finally");
        body.add("changes.leave()");
        body.close();
        return Helpers.reporting(carried.declare(method).addParameter(Support.CHANGES, "changes"))
                .addCode(body.build().block())
                .build();
    }

    private Member.Checked checked() {
        Stream<Member> getters = Stream.concat(
                        structure.values().flatMap(Value::paths).flatMap(List::stream),
                        unit.shapes().readable(type).stream())
                .map(Property::member);
        return Member.Checked.widest(
                Stream.concat(getters, inPlace ? Stream.empty() : Construction.members(structure.creation())));
    }

    /** This method's work for a portion of the properties, in another body. */
    private UpdateMethod portion(Body inner, Expr original) {
        UpdateMethod method = new UpdateMethod(unit, pair, structure, source.type(), inner);
        method.current = original;
        return method;
    }

    private void changeAll() {
        List<Route.Assignment> changing = structure.assignments().stream()
                .filter(a -> !(a.value() instanceof Value.None))
                .toList();
        if (Portions.areNeeded(changing)) {
            Expr target = Expr.variable("target", type, Expr.Presence.NEVER_NULL);
            new Portions(unit, structure, source)
                    .calls(
                            changing,
                            current,
                            updating.initial().isEmpty() ? null : current,
                            checked(),
                            (inner, some) -> some.forEach(portion(inner, target)::change))
                    .forEach(call -> body.add("$L", call));
        } else {
            changing.forEach(this::change);
        }
        body.add("return $L", current.code());
    }

    private void enter(String part) {
        if (!inPlace) {
            ClassInfo info = unit.search.types().info(type.name());
            if (info.kind() == ClassInfo.Kind.CLASS && !info.isAbstract()) {
                body.open("if (current != null && current.getClass() != $T.class)", unit.className(type.name()));
                body.giveUp(
                        type,
                        "add(at, null, $S)",
                        "would be a copy of a subclass as a plain " + type + ", and lose the rest");
                body.close();
            }
            body.returnIf(Snippet.of("!changes.enter(source, at)"), Snippet.of("null"));
            return;
        }
        Creation.Constructed blank = updating.blank();
        if (current.mayBeNull() && blank == null) {
            body.open("if (current == null)");
            body.giveUp(
                    type, "add(at, null, $S)", "has no " + type + " to change, and none can be made without arguments");
            body.close();
        } else if (current.mayBeNull() && blank != null) {
            body.add(
                    "$T target = current != null ? current : changes.targetOf(source, $L)",
                    unit.type(type),
                    Calls.create(unit, blank, List.of(), false));
            current = Expr.variable("target", type, Expr.Presence.NEVER_NULL);
        }
        current = current.known(Expr.Presence.NEVER_NULL);
        body.returnIf(Snippet.of("!changes.enter(source, $S, $L, at)", part, current.code()), current.code());
    }

    // A part that is converted afresh may point back at the source, and must then get this object and no new one.
    private void standFor() {
        for (Pair needed : unit.plan.reachable(structure.pairs(), other -> true)) {
            if (needed.source().plain().equals(pair.source().plain())
                    && needed.target().plain().equals(type.plain())
                    && unit.graph.tracksIdentity(needed)
                    && (needed.isExported() || needed.scope().home().equals(unit.name))) {
                body.add(
                        "problems.visits().of(source,$W$S).settle($L)", Helpers.visitKey(unit, needed), current.code());
            }
        }
    }

    private void change(Route.Assignment assignment) {

        Property slot = assignment.slot();
        Optional<Snippet> given = given(assignment);
        given.ifPresent(test -> body.open("if ($L)", test));
        // A part that is updated has changes of its own waiting, which the link must follow.
        boolean isReplaced = assignment.value() instanceof Value.Read read
                && !read.flow().pair().isUpdate();
        boolean linksAfter = OwnedParts.isLinkedAfter(unit, assignment, type, isReplaced);
        Expr value = body.local(
                slot.name(),
                linksAfter
                        ? values().given(assignment)
                        : OwnedParts.linked(unit, assignment, values().given(assignment), current));
        Assignments.conceal(assignment, body);
        boolean mayVanish = values().mayVanish(assignment);
        if (mayVanish) {
            body.open("if ($L != null)", Wrappers.unwrap(value).code());
        }
        Body later = body.inner("problems");
        Optional<Property> watched = unit.shapes().getter(type, slot.name()).filter(getter -> isWatched(slot, getter));
        watched.ifPresent(getter -> later.open(
                "if (!$1T.refill($2L, $2L, $3L))",
                Support.CHANGES,
                Values.get(unit, current, getter).code(),
                value.code()));
        Snippet set = Construction.setInPlace(unit, later, current.code().toString(), type, slot, value);

        later.add("$L", set);
        watched.ifPresent(getter -> later.close());
        if (linksAfter) {
            later.add("$L", OwnedParts.linkAfter(unit, assignment, current));
        }
        boolean isBlock = watched.isPresent() || linksAfter;
        boolean isSensitive = slot.isSensitive() || Assignments.isSensitive(assignment) || holdsSensitive;
        body.raw(Snippet.of(
                isBlock ? "changes.$L($S, () -> {\n$>$L$<});\n" : "changes.$L($S, () -> $L);\n",
                isSensitive ? "addSensitive" : "add",
                assignment.value().paths().findFirst().map(Property::path).orElse(""),
                isBlock ? later.build() : set));
        if (mayVanish) {
            body.close();
        }
        given.ifPresent(test -> body.close());
    }

    // A persistence provider removes orphans only from the collection that it handed out.
    private boolean isWatched(Property slot, Property getter) {
        return slot.giving() == Property.Giving.PLAIN
                && WATCHED.stream()
                        .anyMatch(annotation -> slot.marks().foreign(annotation).isPresent())
                && getter.type().plain().equals(slot.type().plain())
                && slot.type().parts().stream().noneMatch(Type.Wildcard.class::isInstance)
                && unit.search.subtyping().isSubtype(slot.type(), Type.declared(Collection.class, Type.Wildcard.ANY));
    }

    private void copy() {
        Expr message = structure.assignments().stream().anyMatch(a -> a.slot().proto() != null) ? current : null;
        // A message's builder starts with its values.
        List<Route.Assignment> all = structure.assignments().stream()
                .filter(a -> message == null || !(a.value() instanceof Value.None))
                .toList();
        Construction construction = new Construction(unit, structure.creation(), body, message);
        boolean isWide = Portions.areNeeded(all);
        Map<Property, Expr> values = copied(
                all.stream().filter(a -> !isWide || a.slot().isArgument()).toList());
        body.returnIf(Snippet.of("problems.since(mark)"), Snippet.of("null"));
        if (!isWide) {
            construction.returnNew(values);
            return;
        }
        Expr target = Expr.variable("target", construction.receiverType(), Expr.Presence.NEVER_NULL);
        body.add("$T target = $L", unit.type(target.type()), construction.start(values));
        new Portions(unit, structure, source)
                .calls(
                        all.stream().filter(a -> !a.slot().isArgument()).toList(),
                        target,
                        current,
                        checked(),
                        (inner, some) -> {
                            Map<Property, Expr> part = portion(inner, current).copied(some);
                            inner.returnIf(Snippet.of("problems.since(mark)"), target.code());
                            new Construction(unit, structure.creation(), inner, message).give("target", part, true);
                        })
                .forEach(call -> body.add("target = $L", call));
        body.add("return problems.since(mark) ? null : $L", construction.finish("target"));
    }

    private Map<Property, Expr> copied(List<Route.Assignment> assignments) {
        Map<Property, Expr> values = new LinkedHashMap<>();
        for (Route.Assignment assignment : assignments) {
            Property slot = assignment.slot();
            Optional<Snippet> given = given(assignment);
            boolean mayVanish = values().mayVanish(assignment);
            if (given.isEmpty() && !mayVanish) {
                values.put(
                        slot,
                        body.local(
                                slot.name(),
                                assignment.value() instanceof Value.None
                                        ? kept(assignment)
                                        : values().given(assignment)));
            } else {
                Expr variable = Expr.variable(body.name(slot.name()), slot.type(), Expr.Presence.MAYBE_NULL);
                body.add(mayVanish ? "$T $L = null" : "$T $L", unit.type(slot.type()), variable.code());
                given.ifPresent(test -> body.open("if ($L)", test));
                body.add("$L = $L", variable.code(), values().given(assignment).code());
                if (mayVanish) {
                    given.ifPresent(test -> body.close());
                    body.open("if ($L == null)", Wrappers.unwrap(variable).code());
                } else {
                    body.next("else");
                }
                body.add("$L = $L", variable.code(), kept(assignment).code());
                body.close();
                values.put(slot, variable);
            }
            Assignments.conceal(assignment, body);
        }
        return values;
    }

    private Optional<Snippet> given(Route.Assignment assignment) {
        return updating.initial().contains(assignment.slot().name())
                ? Optional.of(Snippet.of("current == null"))
                : Given.any(unit, source, assignment.value(), updating.skipNulls());
    }

    private UpdateValues values() {
        return new UpdateValues(unit, pair, updating, body, source, current);
    }

    // A message's field gives way to another of its oneof that the source sets.
    private Expr kept(Route.Assignment assignment) {
        Expr kept = values().kept(assignment.slot());
        ProtoField field = assignment.slot().proto();
        List<Snippet> rivals = field == null || field.oneof() == null
                ? List.of()
                : structure.assignments().stream()
                        .filter(a -> !a.slot().equals(assignment.slot())
                                && !(a.value() instanceof Value.None)
                                && a.slot().proto() != null
                                && Objects.equals(
                                        field.oneof(), a.slot().proto().oneof()))
                        .map(a -> Given.any(unit, source, a.value(), true).orElse(Snippet.of("true")))
                        .toList();
        return rivals.isEmpty()
                ? kept
                : Expr.operation(
                        kept.type(),
                        Expr.Presence.MAYBE_NULL,
                        "$L ? null : $L",
                        Snippet.join(rivals, " || "),
                        kept.operand());
    }
}
