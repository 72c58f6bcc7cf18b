package dev.coax.processor.search.connector;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Handling;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds what a writing conversion looks into, as opposed to the objects of which it asks only the id. */
final class Inspection {
    private final Workbench bench;
    private final Plan plan;
    private final Accesses accesses;
    private final Set<Name> inspected = new TreeSet<>();
    private final Set<Visit> seen = new HashSet<>();
    private final Deque<Visit> next = new ArrayDeque<>();

    /** A pair, and whether its source is the very object that is being written. */
    private record Visit(Pair pair, boolean isRoot) {}

    private Inspection(Workbench bench) {
        this.bench = bench;
        this.plan = bench.planner.plan();
        this.accesses = new Accesses(bench.types);
    }

    static Handling of(Workbench bench, Pairings.Pairing pairing, List<ConnectorPlan.Outgoing> relations) {
        Inspection inspection = new Inspection(bench);
        inspection.accesses.add(pairing.type());
        inspection.enter(pairing.conversion(), true);
        while (!inspection.next.isEmpty()) {
            inspection.visit(inspection.next.remove());
        }
        relations.forEach(inspection::noteWayBack);
        return inspection.result();
    }

    private Handling result() {
        Map<Name, Set<String>> members = accesses.all();
        if (Stream.concat(members.keySet().stream(), inspected.stream()).anyMatch(bench::isHidden)) {
            members.keySet().removeIf(bench::isHidden);
            inspected.removeIf(bench::isHidden);
            inspected.add(Contents.UNKNOWN);
        }
        return new Handling(Set.of(), Set.of(), inspected, members);
    }

    private void noteWayBack(ConnectorPlan.Outgoing relation) {
        List<Property> back = switch (relation.sink()) {
            case ConnectorPlan.Outgoing.Owned owned -> owned.backReference();
            case ConnectorPlan.Outgoing.Listed listed
            when listed.owners().getFirst() instanceof ConnectorPlan.Hop.Get get -> get.path();
            default -> List.of();
        };
        back.stream().limit(1).forEach(first -> accesses.add(relation.target(), first.member()));
    }

    private void enter(Pair pair, boolean isRoot) {
        Visit visit = new Visit(pair, isRoot);
        if (seen.add(visit)) {
            next.add(visit);
        }
    }

    private void visit(Visit visit) {
        Type source = visit.pair().source();
        boolean isRoot = visit.isRoot();
        switch (plan.route(visit.pair())) {
            case Route.Structure structure -> {
                look(source, isRoot);
                structure.leaves().forEach(leaf -> value(leaf.value(), source, isRoot));
                structure.related().forEach(collection -> read(source, collection, isRoot));
            }
            case Route.Whole whole -> value(whole.value(), source, isRoot);
            case Route.Leaves leaves -> {
                look(source, isRoot);
                leaves.leaves().forEach(leaf -> enter(leaf, isRoot));
            }
            case Route.Elements elements
            when isPlainContainer(source) -> elements.flows().forEach(flow -> enter(flow.pair(), false));
            case Route.Chain chain -> chain(chain.steps(), source, isRoot);
            default -> handOver(source, isRoot);
        }
    }

    private void value(Value value, Type source, boolean isRoot) {
        if (!(value instanceof Value.Read read)) {
            value.paths().forEach(path -> path(path, source, isRoot));
            return;
        }
        path(read.path(), source, isRoot);
        enter(read.flow().pair(), isRoot && read.path().isEmpty());
    }

    private void path(List<Property> path, Type source, boolean isRoot) {
        for (int i = 0; i < path.size(); i++) {
            read(i == 0 ? source : Wrapper.read(path.get(i - 1).type()), path.get(i), isRoot && i == 0);
        }
    }

    // What comes out of a conversion or a function is a new value, so only the steps before those count.
    private void chain(List<Step> steps, Type source, boolean isRoot) {
        Step first = steps.isEmpty() ? null : steps.getFirst();
        List<Step> rest = steps.stream().skip(1).toList();
        switch (first) {
            case Step.Follow follow when !follow.toObject() && isPlainContainer(source) -> {}
            case Step.Convert convert
            when !rest.isEmpty() && rest.getFirst() instanceof Step.Follow && onlyGathers(convert.pair()) -> {}
            case Step.Convert convert
            when convert.pair().source().plain().equals(source.plain()) -> enter(convert.pair(), isRoot);
            case Step.Read read -> {
                read(source, read.property(), isRoot);
                chain(rest, read.result(), false);
            }
            case null, default -> handOver(source, isRoot);
        }
    }

    /** Whether the pair does no more than put the same objects in a list. */
    private boolean onlyGathers(Pair pair) {
        return switch (plan.route(pair)) {
            case Route.Same _ -> isPlainContainer(pair.source());
            case Route.Chain chain -> chain.delegate().filter(this::onlyGathers).isPresent();
            case Route.Elements elements ->
                isPlainContainer(pair.source())
                        && onlyGathers(elements.element().pair());
            default -> false;
        };
    }

    // A collection class of the user's could do anything with its elements.
    private boolean isPlainContainer(Type type) {
        return !bench.types.isContainer(type) || type instanceof Type.Array || bench.types.isBuiltIn(type);
    }

    private void read(Type holder, Property property, boolean isRoot) {
        look(holder, isRoot);
        // A value of nothing but scalars holds no link, so its code does not matter.
        if (holder instanceof Type.Declared declared
                && !bench.types.isBuiltIn(holder)
                && (isRoot || !Contents.inside(bench.search, holder).isEmpty())) {
            accesses.add(declared.name(), property.member());
        }
        if (!isStored(holder, property)) {
            handOver(holder, isRoot);
        }
    }

    // Any other accessor, such as a total or a collection's size, is a function of its whole object.
    private boolean isStored(Type holder, Property property) {
        return bench.types.isStructured(holder)
                && (property.member().kind() == Member.Kind.FIELD
                        || bench.search.shapes(property.member().owner().packageName()).stored(holder).stream()
                                .anyMatch(stored -> stored.name().equals(property.name())));
    }

    private void look(Type type, boolean isRoot) {
        if (!isRoot && type instanceof Type.Declared declared && !bench.types.isBuiltIn(type)) {
            inspected.add(declared.name());
        }
    }

    private void handOver(Type type, boolean isRoot) {
        inspected.addAll(isRoot ? Contents.inside(bench.search, type) : Contents.of(bench.search, type));
    }
}
