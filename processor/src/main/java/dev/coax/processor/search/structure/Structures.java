package dev.coax.processor.search.structure;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import dev.coax.processor.search.Search;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans one pair by structure, with the objects that dotted or flattened names put together inside it. */
public final class Structures {
    private final Attempt attempt;
    private final Directives directives;
    private final @Nullable Updates updates;

    public Structures(Attempt attempt) {
        this.attempt = attempt;
        this.directives = new Directives(attempt);
        this.updates = attempt.pair().isUpdate() ? new Updates(attempt) : null;
    }

    /** How the pair's target is made or, in an update, changed. */
    public Creation creation(Type target) {
        return creation(target, attempt.hints().mode().copies());
    }

    Creation creation(Type type, boolean insideCopy) {
        return updates == null ? attempt.creation(type) : updates.creation(type, insideCopy);
    }

    @Nullable
    Updates updates() {
        return updates;
    }

    public Route.Structure build() {
        Frame top = new Frame(
                List.of(),
                attempt.source(),
                "",
                List.of(),
                attempt.hints().mode().copies());
        Route.Structure built = build(attempt.target(), top, directives.ofGoal());
        Leftovers leftovers = new Leftovers(attempt, directives, built);
        refuseUnsettable(built.creation(), leftovers.dropped());
        return new Route.Structure(
                built.creation(),
                built.assignments(),
                leftovers.dropped(),
                leftovers.related(),
                leftovers.keys(),
                built.updating());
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
        Creation creation = creation(target, frame.insideCopy());
        List<Property> slots = creation.slots();
        Map<String, List<Directive>> bySlot = new LinkedHashMap<>();
        Stream.concat(inherited.stream(), directives.ofTypes(frame, target, slots).stream())
                .forEach(d -> bySlot.computeIfAbsent(d.target().getFirst(), name -> new ArrayList<>())
                        .add(d));
        Offers offers = new Offers(attempt, directives, frame, target);
        if (Dictionaries.isWritten(attempt.types(), target)) {
            Set<String> keys = new LinkedHashSet<>(frame.prefix().isEmpty() ? offers.keys(bySlot.values()) : List.of());
            keys.addAll(bySlot.keySet());
            creation = Dictionaries.creation(
                    attempt.types(),
                    target,
                    keys,
                    Site.of(attempt.pair().scope().home()));
            slots = creation.slots();
        }
        Frame own = frame.copying(!(creation instanceof Creation.Existing));
        Slots values = new Slots(attempt, this, directives, offers, own, target, creation);
        List<Route.Assignment> assignments = new ArrayList<>();
        for (Property slot : slots) {
            List<Directive> said = Objects.requireNonNullElse(bySlot.remove(slot.name()), List.of());
            assignments.add(new Route.Assignment(slot, values.valueOf(slot, said)));
        }
        List<Property> known = slots;
        bySlot.forEach((name, unused) ->
                unused.forEach(d -> attempt.report(Paths.unknown(target, name, known, "set", d.field()))));
        return new Route.Structure(
                creation,
                List.copyOf(assignments),
                List.of(),
                List.of(),
                null,
                updates == null ? null : updates.plan(target, creation, assignments));
    }

    /** The share of the target's properties that structure would find a value for. */
    public static double share(Search search, Pair pair) {
        Attempt trial = new Attempt(search, pair);
        if (!search.types().isStructured(pair.source())
                || trial.creation(pair.target()) instanceof Creation.Impossible) {
            return 0;
        }
        List<Value> values = new Structures(trial).build().values().toList();
        return values.isEmpty()
                ? 1
                : (double) values.stream().filter(v -> v != Value.None.MISSING).count() / values.size();
    }
}
