package dev.coax.processor.emit;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Updating;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** An update that is being written into a body, from a source that is there and the current object. */
record Update(Unit unit, Pair pair, Route.Structure structure, Body body, Expr source, Expr current) {
    static boolean holdsSensitive(Unit unit, Pair pair, Type target) {
        return unit.shapes().holdsSensitive(pair.source()) || unit.shapes().holdsSensitive(target);
    }

    Updating updating() {
        return Objects.requireNonNull(structure.updating());
    }

    /** The same, for a portion of the properties in a method of its own. */
    Update portion(Body inner, Expr original) {
        Expr parameter = Expr.variable("source", source.type(), Expr.Presence.NEVER_NULL);
        return new Update(unit, pair, structure, inner, parameter, original);
    }

    /** The test that the source gives this property, unless it always does. */
    Optional<Snippet> given(Route.Assignment assignment) {
        return updating().initial().contains(assignment.slot().name())
                ? Optional.of(Snippet.of("current == null"))
                : Given.any(unit, source, assignment.value(), updating().skipNulls());
    }

    UpdateValues values() {
        return new UpdateValues(unit, pair, updating(), body, source, current);
    }

    Member.Checked checked() {
        Stream<Member> getters = Stream.concat(
                        structure.values().flatMap(Value::paths).flatMap(List::stream),
                        unit.shapes().readable(updating().type()).stream())
                .map(Property::member);
        boolean inPlace = structure.creation() instanceof Creation.Existing;
        return Member.Checked.widest(
                Stream.concat(getters, inPlace ? Stream.empty() : Construction.members(structure.creation())));
    }
}
