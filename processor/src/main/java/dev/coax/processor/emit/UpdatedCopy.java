package dev.coax.processor.emit;

import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.ProtoField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes the update of an object that cannot change, as a changed copy. */
final class UpdatedCopy {
    private final Update update;
    private final Unit unit;
    private final Body body;

    UpdatedCopy(Update update) {
        this.update = update;
        this.unit = update.unit();
        this.body = update.body();
    }

    void write() {
        Expr message =
                update.structure().assignments().stream().anyMatch(a -> a.slot().proto() != null)
                        ? update.current()
                        : null;
        // A message's builder starts with its values.
        List<Route.Assignment> all = update.structure().assignments().stream()
                .filter(a -> message == null || !(a.value() instanceof Value.None))
                .toList();
        Construction construction = new Construction(unit, update.structure().creation(), body, message);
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
        new Portions(unit, update.structure(), update.source())
                .calls(
                        all.stream().filter(a -> !a.slot().isArgument()).toList(),
                        target,
                        update.current(),
                        update.checked(),
                        (inner, some) -> {
                            Map<Property, Expr> part =
                                    new UpdatedCopy(update.portion(inner, update.current())).copied(some);
                            inner.returnIf(Snippet.of("problems.since(mark)"), target.code());
                            new Construction(unit, update.structure().creation(), inner, message)
                                    .give("target", part, true);
                        })
                .forEach(call -> body.add("target = $L", call));
        body.add("return problems.since(mark) ? null : $L", construction.finish("target"));
    }

    private Map<Property, Expr> copied(List<Route.Assignment> assignments) {
        Map<Property, Expr> values = new LinkedHashMap<>();
        for (Route.Assignment assignment : assignments) {
            Property slot = assignment.slot();
            Optional<Snippet> given = update.given(assignment);
            boolean mayVanish = update.values().mayVanish(assignment);
            if (given.isEmpty() && !mayVanish) {
                values.put(
                        slot,
                        body.local(
                                slot.name(),
                                assignment.value() instanceof Value.None
                                        ? kept(assignment)
                                        : update.values().given(assignment)));
            } else {
                Expr variable = Expr.variable(body.name(slot.name()), slot.type(), Expr.Presence.MAYBE_NULL);
                body.add(mayVanish ? "$T $L = null" : "$T $L", unit.type(slot.type()), variable.code());
                given.ifPresent(test -> body.open("if ($L)", test));
                body.add(
                        "$L = $L",
                        variable.code(),
                        update.values().given(assignment).code());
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

    // A message's field gives way to another of its oneof that the source sets.
    private Expr kept(Route.Assignment assignment) {
        Expr kept = update.values().kept(assignment.slot());
        ProtoField field = assignment.slot().proto();
        List<Snippet> rivals = field == null || field.oneof() == null
                ? List.of()
                : update.structure().assignments().stream()
                        .filter(a -> !a.slot().equals(assignment.slot())
                                && !(a.value() instanceof Value.None)
                                && a.slot().proto() != null
                                && Objects.equals(
                                        field.oneof(), a.slot().proto().oneof()))
                        .map(a -> Given.any(unit, update.source(), a.value(), true)
                                .orElse(Snippet.of("true")))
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
