package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.structure.BackReferences;
import java.util.List;
import java.util.Optional;

/** Writes JPA's two-way links: what a property holds is pointed back at its holder. */
final class OwnedParts {
    private OwnedParts() {}

    private static boolean isOwned(Unit unit, Route.Assignment assignment, Type holder) {
        return (assignment.value() instanceof Value.Read || assignment.value() instanceof Value.Nested)
                && BackReferences.isReachable(unit.search.types(), unit.shapes(), holder, assignment.slot());
    }

    /** Whether the link can be made only, or checked only, once the holder is complete. */
    static boolean isLinkedAfter(Unit unit, Route.Assignment assignment, Type holder, boolean isSetLate) {
        return isOwned(unit, assignment, holder)
                && (!isSetLate
                        || BackReferences.setter(unit.search, unit.shapes(), holder, assignment.slot())
                                .isEmpty());
    }

    /** The value on its way to the holder's setter, with its links made if they can be then. */
    static Expr linked(Unit unit, Route.Assignment assignment, Expr value, Expr holder) {
        return isOwned(unit, assignment, holder.type()) && !isLinkedAfter(unit, assignment, holder.type(), true)
                ? call(unit, assignment, assignment.slot().type(), value, holder)
                : value;
    }

    /** The statement that links what the complete holder's getter gives, or finds that the holder has. */
    static Snippet linkAfter(Unit unit, Route.Assignment assignment, Expr holder) {
        Property slot = assignment.slot();
        Property getter = unit.shapes().getter(holder.type(), slot.name()).orElseThrow();
        Expr held = Wrappers.unwrap(Values.get(unit, holder, getter));
        return call(unit, assignment, held.type(), held, holder).code();
    }

    // Where the source names no holder, one that an element has already can only be another that holds it too.
    private static boolean mustBeNew(Unit unit, Route.Assignment assignment) {
        String back = BackReferences.named(assignment.slot()).orElseThrow();
        return assignment.value() instanceof Value.Read read
                && !read.flow().pair().isUpdate()
                && unit
                        .shapes()
                        .readable(BackReferences.held(
                                unit.search.types(), read.flow().pair().source()))
                        .stream()
                        .noneMatch(property -> property.name().startsWith(back));
    }

    private static Expr call(Unit unit, Route.Assignment assignment, Type type, Expr value, Expr holder) {
        Property slot = assignment.slot();
        boolean mustBeNew = mustBeNew(unit, assignment);
        String method = unit.method(
                List.of(holder.type(), slot, type, mustBeNew),
                List.of("own" + Spelling.capitalize(slot.name())),
                name -> link(unit, name, holder.type(), slot, type, mustBeNew));
        boolean sets = BackReferences.setter(unit.search, unit.shapes(), holder.type(), slot)
                .isPresent();
        return Expr.call(type, value.presence(), sets ? "$L($L, $L)" : "$L($L)", method, value.code(), holder.code());
    }

    private static MethodSpec link(Unit unit, String name, Type holder, Property slot, Type type, boolean mustBeNew) {
        Body body = new Body(unit);
        Type held = BackReferences.held(unit.search.types(), type);
        Optional<Container> container = unit.search.types().container(type);
        Expr item = Expr.variable(container.isPresent() ? body.name("item") : "source", held, Expr.Presence.NEVER_NULL);
        if (container.isPresent()) {
            body.returnIf(Snippet.of("source == null"), Snippet.of("null"));
            body.open(
                    container.get().isMap() ? "for ($T $L : source.values())" : "for ($T $L : source)",
                    unit.type(held),
                    item.code());
        }
        String back = BackReferences.named(slot).orElseThrow();
        Optional<Snippet> linked = unit.shapes()
                .getter(held, back)
                .filter(getter -> getter.member().checked() == Member.Checked.NONE
                        && !getter.type().isPrimitive())
                .map(getter -> Wrappers.unwrap(Values.get(unit, item, getter)).operand());
        Optional<Property> setter = BackReferences.setter(unit.search, unit.shapes(), holder, slot);
        body.open(
                "if ($L != null$L)",
                item.code(),
                linked.map(read -> Snippet.of(" && $L == null", read)).orElse(Snippet.of("")));
        if (setter.isPresent()) {
            body.add(
                    "$L",
                    Construction.set(
                            unit,
                            body,
                            item.code().toString(),
                            setter.get(),
                            Expr.variable("target", holder, Expr.Presence.NEVER_NULL)));
            if (mustBeNew && linked.isPresent()) {
                unit.noteIdentityCheck();
                body.next("else if ($L != null && $L != target)", item.code(), linked.get());
                body.add(
                        "throw new $T($S)",
                        IllegalStateException.class,
                        held + "." + back + " can point at only one " + holder + ", and two hold it");
            }
        } else if (linked.isPresent()) {
            body.add(
                    "throw new $T($S)",
                    IllegalStateException.class,
                    held + "." + back + " does not point back at its " + holder
                            + ", and has no setter that Coax can call");
        }
        body.close();
        container.ifPresent(many -> body.close());
        if (container.filter(many -> many.form() == Container.Form.SET).isPresent()) {
            body.add("$T.rehash(source)", Support.CONTAINERS);
        }
        body.add("return source");
        MethodSpec.Builder method = Helpers.declare(unit, name, type, type);
        setter.ifPresent(used -> method.addParameter(unit.type(holder), "target"));
        return method.addCode(body.build().block()).build();
    }
}
