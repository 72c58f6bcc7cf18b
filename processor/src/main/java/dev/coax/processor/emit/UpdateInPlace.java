package dev.coax.processor.emit;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Writes the changes to an object that exists, which are made once all is well. */
final class UpdateInPlace {
    private static final List<String> WATCHED = List.of("OneToMany", "ManyToMany", "ElementCollection");

    private final Update update;
    private final Unit unit;
    private final Body body;
    private final Type.Declared type;

    UpdateInPlace(Update update) {
        this.update = update;
        this.unit = update.unit();
        this.body = update.body();
        this.type = update.updating().type();
    }

    void write() {
        List<Route.Assignment> changing = update.structure().assignments().stream()
                .filter(a -> !(a.value() instanceof Value.None))
                .toList();
        if (Portions.areNeeded(changing)) {
            Expr target = Expr.variable("target", type, Expr.Presence.NEVER_NULL);
            new Portions(unit, update.structure(), update.source())
                    .calls(
                            changing,
                            update.current(),
                            update.updating().initial().isEmpty() ? null : update.current(),
                            update.checked(),
                            (inner, some) -> some.forEach(new UpdateInPlace(update.portion(inner, target))::change))
                    .forEach(call -> body.add("$L", call));
        } else {
            changing.forEach(this::change);
        }
        body.add("return $L", update.current().code());
    }

    private void change(Route.Assignment assignment) {
        Property slot = assignment.slot();
        Optional<Snippet> given = update.given(assignment);
        given.ifPresent(test -> body.open("if ($L)", test));
        // A part that is updated has changes of its own waiting, which the link must follow.
        boolean isReplaced = assignment.value() instanceof Value.Read read
                && !read.flow().pair().isUpdate();
        boolean linksAfter = OwnedParts.isLinkedAfter(unit, assignment, type, isReplaced);
        Expr value = body.local(
                slot.name(),
                linksAfter
                        ? update.values().given(assignment)
                        : OwnedParts.linked(unit, assignment, update.values().given(assignment), update.current()));
        Assignments.conceal(assignment, body);
        boolean mayVanish = update.values().mayVanish(assignment);
        if (mayVanish) {
            body.open("if ($L != null)", Wrappers.unwrap(value).code());
        }
        Body later = body.inner("problems");
        Optional<Property> watched = unit.shapes().getter(type, slot.name()).filter(getter -> isWatched(slot, getter));
        watched.ifPresent(getter -> later.open(
                "if (!$1T.refill($2L, $2L, $3L))",
                Support.CHANGES,
                Values.get(unit, update.current(), getter).code(),
                value.code()));
        Snippet set =
                Construction.setInPlace(unit, later, update.current().code().toString(), type, slot, value);
        later.add("$L", set);
        watched.ifPresent(getter -> later.close());
        if (linksAfter) {
            later.add("$L", OwnedParts.linkAfter(unit, assignment, update.current()));
        }
        boolean isBlock = watched.isPresent() || linksAfter;
        boolean isSensitive = slot.isSensitive()
                || Assignments.isSensitive(assignment)
                || Update.holdsSensitive(unit, update.pair(), type);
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
}
