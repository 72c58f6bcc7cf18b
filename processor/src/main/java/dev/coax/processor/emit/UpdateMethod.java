package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Updating;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes the update of an object: its changes, to be made once all is well, or else a changed copy. */
final class UpdateMethod {
    private final Unit unit;
    private final Pair pair;
    private final Route.Structure structure;
    private final Updating updating;
    private final Body body;
    private final Type.Declared type;
    private final boolean isTop;
    private final boolean inPlace;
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
        boolean isSensitive = Update.holdsSensitive(unit, pair, type)
                || structure.assignments().stream().anyMatch(Assignments::isSensitive);
        if (!inPlace || isSensitive) {
            body.add("int mark = problems.mark()");
        }
        body.open("try");
        if (inPlace && isTop) {
            standFor();
        }
        source = Assignments.keyed(unit, body, source, structure);
        Update update = new Update(unit, pair, structure, body, source, current);
        if (inPlace) {
            new UpdateInPlace(update).write();
        } else {
            new UpdatedCopy(update).write();
        }
        body.catching(Support.exception(update.checked()));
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
}
