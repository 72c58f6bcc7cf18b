package dev.coax.processor.search.connector;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Handling;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.structure.BackReferences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the linked types whose objects a reading conversion only hands on, and the code that it hands them to. */
final class Passing {
    private final Workbench bench;
    private final Plan plan;
    private final Set<Name> touched = new HashSet<>();
    private final Set<Pair> seen = new HashSet<>();
    private final List<Holder> holders = new ArrayList<>();

    /** The calls on one object, and the types that it links to at any depth. */
    private record Holder(Accesses calls, Set<Name> linked) {}

    private Passing(Workbench bench) {
        this.bench = bench;
        this.plan = bench.planner.plan();
    }

    static Handling of(Workbench bench, Pairings.Pairing pairing, List<ConnectorPlan.Incoming> relations) {
        Passing passing = new Passing(bench);
        Set<Name> passed = passing.linkedIn(pairing.conversion());
        if (passing.pointsBack(pairing.conversion())) {
            passed.clear();
        }
        passing.pair(pairing.conversion());
        for (ConnectorPlan.Incoming relation : relations) {
            if (relation.late() instanceof ConnectorPlan.Late.Fill fill) {
                Accesses calls = new Accesses(bench.types);
                calls.add(pairing.type(), fill.collection().member());
                passing.hold(calls, Set.copyOf(passed));
            }
        }
        passed.removeAll(passing.touched);
        passed.removeIf(bench::isHidden);
        Accesses calls = new Accesses(bench.types);
        passing.holders.stream()
                .filter(holder -> !Collections.disjoint(holder.linked(), passed))
                .forEach(holder -> calls.addAll(holder.calls()));
        return new Handling(passed, Embedded.in(bench, pairing.conversion()), Set.of(), calls.all());
    }

    /** The object's collection that a collection of links fills with just the linked objects, if it does. */
    static @Nullable String collectionOf(Workbench bench, LinkFinder.Found found, Name type) {
        LinkFinder.Top top = found.top();
        return top != null
                        && top.pair().target().is(type)
                        && top.assignment().value() instanceof Value.Read read
                        && bench.types.isContainer(read.flow().pair().source())
                        && new Passing(bench).linksOnly(read.flow().pair(), true)
                ? top.assignment().slot().name()
                : null;
    }

    // Under JPA's mappedBy, generated code hands an object to the setters of what it holds.
    private boolean pointsBack(Pair start) {
        return plan.reachable(Stream.of(start), _ -> true).stream()
                .anyMatch(pair -> plan.route(pair) instanceof Route.Structure structure
                        && structure
                                .withNested()
                                .flatMap(each -> each.assignments().stream())
                                .anyMatch(a -> BackReferences.named(a.slot()).isPresent()));
    }

    private void pair(Pair pair) {
        if (!seen.add(pair) || linkedIn(pair).isEmpty()) {
            return;
        }
        if (pair.hints().link() != null) {
            if (!linksOnly(pair, false)) {
                touched.addAll(linkedIn(pair));
            }
            return;
        }
        switch (plan.route(pair)) {
            case Route.Structure structure -> structure(structure);
            case Route.Whole whole -> value(whole.value());
            case Route.Leaves leaves -> leaves.leaves().forEach(leaf -> delegate(pair, leaf));
            case Route.Chain chain
            when chain.delegate().isPresent() -> delegate(pair, chain.delegate().get());
            case Route.Elements elements
            when isList(elements) || (elements.key() != null && elements.made().is(LinkedHashMap.class)) -> {
                Stream.ofNullable(elements.key()).forEach(key -> touched.addAll(linkedIn(key.pair())));
                pair(elements.element().pair());
            }
            default -> touched.addAll(linkedIn(pair));
        }
    }

    // Behind a supertype that does not list it, a writer could not know what an object holds.
    private void delegate(Pair outer, Pair inner) {
        if (outer.target().plain().equals(inner.target().plain())
                || (outer.target() instanceof Type.Declared wanted
                        && bench.types.permitted(wanted.name()).stream().anyMatch(inner.target()::is))) {
            pair(inner);
        } else {
            touched.addAll(linkedIn(inner));
        }
    }

    private void structure(Route.Structure structure) {
        Set<Name> linked = linkedIn(structure.values());
        if (!(structure.creation() instanceof Creation.Constructed made)
                || made.constructor().kind() != Member.Kind.CONSTRUCTOR
                || !bench.types.isStructured(made.type())) {
            touched.addAll(linked);
            return;
        }
        Accesses calls = new Accesses(bench.types);
        calls.add(made.type().name(), made.constructor());
        for (Route.Assignment assignment : structure.assignments()) {
            if (!(assignment.value() instanceof Value.None)) {
                calls.add(made.type().name(), assignment.slot().member());
            }
            // A collection that the object makes for itself may be of any kind.
            if (assignment.slot().giving() == Property.Giving.PLAIN) {
                value(assignment.value());
            } else {
                touched.addAll(linkedIn(Stream.of(assignment.value())));
            }
        }
        hold(calls, linked);
    }

    private void hold(Accesses calls, Set<Name> linked) {
        holders.add(new Holder(calls, linked));
        if (calls.all().keySet().stream().anyMatch(bench::isHidden)) {
            touched.addAll(linked);
        }
    }

    private void value(Value value) {
        if (value instanceof Value.Nested nested) {
            structure(nested.structure());
        } else if (value instanceof Value.Related related) {
            if (!keeps(related.flow().pair(), true)) {
                touched.add(related.element());
            }
        } else {
            value.pairs().forEach(this::pair);
        }
    }

    /** Whether a link's pair gives just what the links resolve. */
    private boolean linksOnly(Pair pair, boolean setsToo) {
        if (!(plan.route(pair) instanceof Route.Chain chain)) {
            return false;
        }
        List<Step> steps = chain.steps().stream()
                .dropWhile(step -> !(step instanceof Step.Follow follow && follow.toObject()))
                .toList();
        return switch (steps.size()) {
            case 1 -> isAlike(steps.getFirst().result(), pair.target());
            case 2 -> steps.getLast() instanceof Step.Convert convert && keeps(convert.pair(), setsToo);
            default -> false;
        };
    }

    /** Whether a pair gives the same objects under the same type, at most in another collection. */
    private boolean keeps(Pair pair, boolean setsToo) {
        return switch (plan.route(pair)) {
            case Route.Same _ -> isAlike(pair.source(), pair.target());
            case Route.Chain chain ->
                chain.delegate()
                        .filter(inner -> isAlike(inner.target(), pair.target()) && keeps(inner, setsToo))
                        .isPresent();
            case Route.Elements elements ->
                (isList(elements)
                                || (setsToo
                                        && elements.to().form() == Container.Form.SET
                                        && elements.made().name().isJdk()))
                        && keeps(elements.element().pair(), false);
            default -> false;
        };
    }

    // Under a supertype, an object would be inspected by another name than it is linked by.
    private boolean isAlike(Type given, Type wanted) {
        return elementOrSelf(given).equals(elementOrSelf(wanted));
    }

    private Type elementOrSelf(Type type) {
        return bench.types
                .container(type)
                .map(container -> container.element().upper())
                .orElse(type)
                .plain();
    }

    private static boolean isList(Route.Elements elements) {
        return elements.made().is(ArrayList.class) && elements.to().form() != Container.Form.STREAM;
    }

    private Set<Name> linkedIn(Stream<Value> values) {
        Set<Name> linked = new TreeSet<>();
        values.forEach(value -> {
            heldIn(value).forEach(linked::add);
            value.pairs().forEach(pair -> linked.addAll(linkedIn(pair)));
        });
        return linked;
    }

    private Set<Name> linkedIn(Pair start) {
        Set<Name> linked = new TreeSet<>();
        for (Pair pair : plan.reachable(Stream.of(start), _ -> true)) {
            Stream.ofNullable(pair.hints().link()).forEach(link -> linked.add(link.type()));
            if (plan.route(pair) instanceof Route.Structure structure) {
                structure.values().flatMap(Passing::heldIn).forEach(linked::add);
            }
        }
        return linked;
    }

    private static Stream<Name> heldIn(Value value) {
        return value instanceof Value.Related related ? Stream.of(related.element()) : Stream.empty();
    }
}
