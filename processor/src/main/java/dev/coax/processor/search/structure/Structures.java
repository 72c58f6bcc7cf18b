package dev.coax.processor.search.structure;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Plans one pair by structure, with the objects that dotted or flattened names put together inside it. */
public final class Structures {
    private final Attempt attempt;
    private final Directives directives;

    public Structures(Attempt attempt) {
        this.attempt = attempt;
        this.directives = new Directives(attempt);
    }

    public Route.Structure build() {
        Frame top = new Frame(List.of(), attempt.source(), "", List.of());
        Route.Structure built = build(attempt.target(), top, directives.ofGoal());
        Leftovers leftovers = new Leftovers(attempt, directives, built);
        refuseUnsettable(built.creation(), leftovers.dropped());
        return new Route.Structure(built.creation(), built.assignments(), leftovers.dropped(), leftovers.related());
    }

    // Both types have the property, so leaving the target's at its default would be more than dropping it.
    private void refuseUnsettable(Creation creation, List<String> dropped) {
        for (Property stored :
                dropped.isEmpty() ? List.<Property>of() : attempt.shapes().stored(attempt.target())) {
            if (creation.slots().stream().noneMatch(slot -> slot.name().equals(stored.name()))) {
                Spelling.matching(stored.name(), dropped, name -> name)
                        .forEach(name -> attempt.report(Failure.of(
                                Code.CANNOT_BUILD,
                                attempt.source() + "." + name + " is meant for " + attempt.target() + "." + stored
                                        + ", which nothing sets",
                                "add a setter, or a constructor parameter of that name, or ignore " + attempt.source()
                                        + "." + name)));
            }
        }
    }

    Route.Structure build(Type target, Frame frame, List<Directive> inherited) {
        Creation creation = attempt.shapes().creation(target);
        List<Property> slots = creation.slots();
        Map<String, List<Directive>> bySlot = new LinkedHashMap<>();
        Stream.concat(inherited.stream(), directives.ofTypes(frame, target, slots).stream())
                .forEach(d -> bySlot.computeIfAbsent(d.target().get(0), name -> new ArrayList<>())
                        .add(d));
        Slots values = new Slots(attempt, this, directives, frame, target, slots);
        List<Route.Assignment> assignments = new ArrayList<>();
        for (Property slot : slots) {
            List<Directive> own = Objects.requireNonNullElse(bySlot.remove(slot.name()), List.of());
            assignments.add(new Route.Assignment(slot, values.valueOf(slot, own)));
        }
        bySlot.forEach((name, unused) ->
                unused.forEach(d -> attempt.report(Paths.unknown(target, name, slots, "set", d.field()))));
        return new Route.Structure(creation, List.copyOf(assignments), List.of(), List.of());
    }
}
