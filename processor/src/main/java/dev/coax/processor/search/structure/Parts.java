package dev.coax.processor.search.structure;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plans the properties of one object that are put together in place, from several of the source's values. */
final class Parts {
    private final Attempt attempt;
    private final Structures structures;
    private final Directives directives;
    private final Frame frame;
    private final Type target;

    Parts(Attempt attempt, Structures structures, Directives directives, Frame frame, Type target) {
        this.attempt = attempt;
        this.structures = structures;
        this.directives = directives;
        this.frame = frame;
        this.target = target;
    }

    /** A dotted target builds a part here, and what a goal says of that part still holds. */
    Value inParts(Property slot, List<Property> path, Type source, List<Directive> deeper) {
        Pair pair = attempt.flow(source, slot.type(), Hints.NONE).pair();
        Optional<Declaration> goal = attempt.search().scopes().goalsFor(pair).stream()
                .filter(g -> !g.fields().isEmpty())
                .findFirst();
        boolean isByFunction = goal.map(
                        g -> attempt.search().declarations().around(g).isPresent() || !g.leavesResultToStructure())
                .orElseGet(() -> !attempt.isFree(pair.source(), pair.target())
                        && !attempt.search().chains().best(pair, other -> false).isNone());
        if (isByFunction) {
            return frame.fail(
                    attempt,
                    slot,
                    Failure.of(
                                    Code.BAD_OPTION,
                                    "A function gives all of " + target + "." + slot + ", and this @Field a part",
                                    "set the part in a default method around the goal")
                            .at(deeper.getFirst().field().site()));
        }
        List<Directive> all = new ArrayList<>(deeper);
        goal.ifPresent(g -> directives.ofGoal(g, path, pair.source()).stream()
                .filter(d -> deeper.stream().noneMatch(own -> own.target().equals(d.target())))
                .forEach(all::add));
        return nested(slot, frame.into(slot, path, Wrapper.read(source), ""), all);
    }

    // Ignoring a part of a value is no reason to pass over the user's own conversion of it.
    boolean isLeftToStructure(Type source, Property slot) {
        Pair pair = attempt.flow(source, slot.type(), Hints.NONE).pair();
        return !(attempt.creation(pair.target()) instanceof Creation.Impossible)
                && attempt.search().chains().best(pair).isNone()
                && attempt.search().scopes().goalsFor(pair).isEmpty();
    }

    Value nested(Property slot, Frame inner, List<Directive> deeper) {
        Type type = Wrapper.written(slot.type());
        if (structures.creation(type, frame.insideCopy()) instanceof Creation.Impossible impossible) {
            return frame.fail(
                    attempt,
                    slot,
                    Failure.of(
                                    Code.CANNOT_BUILD,
                                    "No way to build " + target + "." + slot + " from parts",
                                    impossible.fix())
                            .because(impossible.reason()));
        }
        boolean repeats = inner.base().equals(frame.base())
                && inner.prefix().isEmpty()
                && frame.slots().stream().anyMatch(above -> above.site().equals(slot.site()));
        if (repeats) {
            return frame.fail(
                    attempt,
                    slot,
                    Failure.of(
                            Code.ENDLESS_TYPES,
                            target + "." + slot + " is built from the whole source again and again",
                            "name a path for it"));
        }
        Route.Structure structure = structures.build(type, inner, deeper);
        boolean hasBase = inner.base().size() > frame.base().size();
        boolean always = !hasBase && (inner.prefix().isEmpty() || Wrapper.isRequired(slot.type()));
        List<List<Property>> paths = structure
                .values()
                .flatMap(Value::paths)
                .map(path -> hasBase
                                && path.size() > inner.base().size()
                                && path.subList(0, inner.base().size()).equals(inner.base())
                        ? inner.base()
                        : path)
                .distinct()
                .toList();
        boolean neverAbsent = paths.stream()
                .anyMatch(path -> path.isEmpty() || Paths.typeOf(path, 0).isPrimitive());
        boolean fillsIn = structure
                .leaves()
                .map(Route.Assignment::value)
                .anyMatch(value -> value instanceof Value.Literal
                        ? !hasBase
                        : value.flows().anyMatch(flow -> flow.orElse() != null));
        return new Value.Nested(structure, always || neverAbsent || fillsIn ? List.of() : paths);
    }
}
