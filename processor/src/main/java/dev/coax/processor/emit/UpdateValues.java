package dev.coax.processor.emit;

import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Updating;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.Objects;

/** Writes the value that one property has after an update. */
final class UpdateValues {
    private final Unit unit;
    private final Pair pair;
    private final Updating updating;
    private final Body body;
    private final Expr source;
    private final Expr current;

    UpdateValues(Unit unit, Pair pair, Updating updating, Body body, Expr source, Expr current) {
        this.unit = unit;
        this.pair = pair;
        this.updating = updating;
        this.body = body;
        this.source = source;
        this.current = current;
    }

    /** The value that a copy takes over from its original. */
    Expr kept(Property slot) {
        Value.Read read = Objects.requireNonNull(updating.kept().get(slot.name()));
        Expr value = ifCurrent(Values.get(unit, current, read.path().getFirst()));
        // Converting a collection would lose its class and its comparator.
        boolean fitsAsItIs = unit.search.subtyping().isSubtype(value.type(), slot.type())
                && !(current.mayBeNull()
                        && (Wrapper.wraps(slot.type()) || read.flow().isRequired()));
        body.workingOn(slot.name());
        Conversions conversions = Conversions.at(unit, body, slot.name());
        if (fitsAsItIs) {
            return new Expr(value.code(), slot.type(), value.presence(), value.form());
        }
        return read.flow().isRequired()
                        && !slot.type().isPrimitive()
                        && unit.search.subtyping().isSubtype(value.type(), slot.type())
                ? conversions.require(value)
                : conversions.flow(read.flow(), value);
    }

    /** Whether a function may make nothing of a value that is given, which a patch must then skip too. */
    boolean mayVanish(Route.Assignment assignment) {
        return updating.skipNulls()
                && assignment.value() instanceof Value.Read read
                && !read.flow().isRequired()
                && Helpers.mayVanish(unit.plan, read.flow().pair());
    }

    /** The value that the source gives, which for a part is that part updated. */
    Expr given(Route.Assignment assignment) {
        Property slot = assignment.slot();
        Values values = new Values(unit, body, source);
        if (assignment.value() instanceof Value.Nested nested) {
            Conversions conversions = Conversions.at(unit, body, "");
            return Wrappers.wrap(
                    conversions,
                    UpdateMethod.call(
                            unit, pair, slot, nested, source, present(slot).code(), conversions),
                    slot.type());
        }
        Pair merge = updating.merges().get(slot.name());
        if (!(assignment.value() instanceof Value.Read read)
                || (merge == null && !read.flow().pair().isUpdate())) {
            return values.of((Value.Flowing) assignment.value(), slot);
        }
        body.workingOn(slot.name());
        Conversions conversions = Conversions.at(unit, body, Property.wirePath(read.path()));
        Expr part = Wrappers.unwrap(values.read(read.path(), conversions));
        Expr present = present(slot);
        if (merge != null) {
            Expr map = Expr.variable(body.name("part"), merge.source(), Expr.Presence.NEVER_NULL);
            Expr updated = Wrappers.wrap(
                    conversions, UpdateMethod.call(unit, merge, map, present.code(), conversions), slot.type());
            return either(
                    slot,
                    Snippet.of("$L instanceof $T $L", part.operand(), unit.type(map.type()), map.code()),
                    updated,
                    values.of(read, slot));
        }
        Expr updated = UpdateMethod.call(
                unit,
                read.flow().pair(),
                read.flow().isRequired() ? conversions.require(part) : part,
                present.code(),
                conversions);
        updated = Wrappers.wrap(conversions, updated, slot.type());
        Flow fresh = updating.fresh().get(slot.name());
        return fresh == null
                ? updated
                : either(
                        slot,
                        Snippet.of("$L != null", present.operand()),
                        updated,
                        values.of(new Value.Read(read.path(), fresh), slot));
    }

    private static Expr either(Property slot, Snippet condition, Expr first, Expr second) {
        return Expr.operation(
                slot.type(), Expr.Presence.MAYBE_NULL, "$L$W? $L$W: $L", condition, first.code(), second.code());
    }

    private Expr present(Property slot) {
        return ifCurrent(Wrappers.unwrap(Values.get(
                unit,
                current,
                unit.shapes().getter(updating.type(), slot.name()).orElseThrow())));
    }

    private Expr ifCurrent(Expr value) {
        return current.mayBeNull()
                ? Expr.operation(
                        value.type().boxed(), Expr.Presence.MAYBE_NULL, "current == null ? null : $L", value.operand())
                : value;
    }
}
