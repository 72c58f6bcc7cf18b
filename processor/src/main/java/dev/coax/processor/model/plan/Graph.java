package dev.coax.processor.model.plan;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Creation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What follows from a plan as a whole: which pairs are recursive, and what each needs from its callers. */
public final class Graph {
    private final Plan plan;
    private final Predicate<Type> isReferredTo;
    private final Map<Pair, Component> components = new HashMap<>();

    /** Something that a pair's code, or any that it calls, depends on. */
    public enum Need {
        LINKS,
        /** It does more than copy, so it must not be run a second time. */
        ONE_PASS
    }

    /** Pairs that all need each other. */
    private static final class Component {
        final Set<Need> needs = EnumSet.noneOf(Need.class);
        final Set<Supply> supplies = new TreeSet<>(Supply.ORDER);
        boolean recursive;
    }

    /** A pair on the stack of Tarjan's algorithm. */
    private static final class Visit {
        final Pair pair;
        final int index;
        final Iterator<Pair> next;
        int low;

        Visit(Pair pair, int index, Iterator<Pair> next) {
            this.pair = pair;
            this.index = index;
            this.next = next;
            this.low = index;
        }
    }

    /**
     * The graph of a plan.
     *
     * @param isReferredTo whether a message may hold one object of a type in several places, which must stay one
     */
    public Graph(Plan plan, Predicate<Type> isReferredTo) {
        this.plan = plan;
        this.isReferredTo = isReferredTo;
    }

    public boolean needs(Pair pair, Need need) {
        return component(pair).needs.contains(need);
    }

    /** What the code of these pairs must be handed, in the order of its parameters. */
    public List<Supply> supplies(Stream<Pair> pairs) {
        return supplies(pairs, List.of());
    }

    public List<Supply> supplies(Pair pair) {
        return List.copyOf(component(pair).supplies);
    }

    /** Likewise for an object that is put together inside a pair. */
    public List<Supply> supplies(Route.Structure nested) {
        return supplies(
                nested.pairs(), calls(nested).stream().flatMap(Graph::supplies).toList());
    }

    private List<Supply> supplies(Stream<Pair> pairs, List<Supply> more) {
        Set<Supply> all = new TreeSet<>(Supply.ORDER);
        pairs.forEach(pair -> all.addAll(component(pair).supplies));
        all.addAll(more);
        return List.copyOf(all);
    }

    private static Stream<Supply> supplies(Step.Call call) {
        return Stream.concat(
                call.function().contexts().stream().map(Supply::context),
                Stream.ofNullable(call.provider()).map(Supply::instanceOf));
    }

    /** The functions and factories that a route's own code calls. */
    public static List<Step.Call> calls(Route route) {
        List<Step.Call> calls = new ArrayList<>();
        if (route instanceof Route.Chain chain) {
            chain.steps().stream().filter(Step.Call.class::isInstance).forEach(step -> calls.add((Step.Call) step));
        } else if (route instanceof Route.Structure structure) {
            Creation creation =
                    structure.updating() != null && structure.updating().blank() != null
                            ? structure.updating().blank()
                            : structure.creation();
            if (creation instanceof Creation.Constructed made
                    && (made.constructor().marks().has(Mark.Factory.class)
                            || !made.constructor().contexts().isEmpty())) {
                calls.add(callOf(made));
            }
            for (Route.Assignment assignment : structure.assignments()) {
                if (assignment.value() instanceof Value.Nested nested) {
                    calls.addAll(calls(nested.structure()));
                }
            }
        }
        return calls;
    }

    /** A constructor or factory, as a call. */
    public static Step.Call callOf(Creation.Constructed made) {
        Member factory = made.constructor();
        return new Step.Call(
                factory,
                made.type(),
                made.type(),
                factory.kind() == Member.Kind.FACTORY && !factory.isStatic() ? factory.owner() : null);
    }

    /** Whether the pair keeps one result per source object. */
    public boolean tracksIdentity(Pair pair) {
        return tracks(pair, component(pair).recursive);
    }

    /** Whether converting the value may come back to the pair. */
    public boolean leadsBack(Value value, Pair pair) {
        Component own = component(pair);
        return value.pairs().anyMatch(needed -> component(needed) == own);
    }

    private boolean tracks(Pair pair, boolean recursive) {
        Route route = plan.route(pair);
        boolean ownContainer = route instanceof Route.Elements
                && pair.source() instanceof Type.Declared declared
                && !declared.name().isJdk();
        return route instanceof Route.Structure
                ? !pair.isUpdate()
                        && (recursive
                                || pair.scope().preserveIdentity()
                                || isReferredTo.test(pair.source())
                                || isReferredTo.test(pair.target()))
                : recursive && ownContainer;
    }

    private Component component(Pair pair) {
        Component known = components.get(pair);
        if (known != null) {
            return known;
        }
        explore(pair);
        return Objects.requireNonNull(components.get(pair));
    }

    private void explore(Pair start) {
        Map<Pair, Visit> visits = new HashMap<>();
        Deque<Visit> path = new ArrayDeque<>();
        Deque<Visit> open = new ArrayDeque<>();
        Consumer<Pair> enter = pair -> {
            Visit visit = new Visit(pair, visits.size(), plan.needs(pair).iterator());
            visits.put(pair, visit);
            path.push(visit);
            open.push(visit);
        };
        enter.accept(start);
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (visit.next.hasNext()) {
                Pair needed = visit.next.next();
                Visit earlier = visits.get(needed);
                if (!components.containsKey(needed) && earlier == null) {
                    enter.accept(needed);
                } else if (!components.containsKey(needed) && earlier != null) {
                    visit.low = Math.min(visit.low, earlier.index);
                }
                continue;
            }
            path.pop();
            if (visit.low == visit.index) {
                List<Pair> members = new ArrayList<>();
                while (!open.isEmpty() && open.element().index >= visit.index) {
                    members.add(open.pop().pair);
                }
                close(members);
            } else {
                path.element().low = Math.min(path.element().low, visit.low);
            }
        }
    }

    private void close(List<Pair> members) {
        Component component = new Component();
        members.forEach(pair -> components.put(pair, component));
        for (Pair pair : members) {
            plan.needs(pair).forEach(needed -> {
                Component other = component(needed);
                component.recursive |= other == component;
                component.supplies.addAll(other.supplies);
                component.needs.addAll(other.needs);
            });
        }
        members.forEach(pair -> addOwnNeeds(pair, component));
    }

    private void addOwnNeeds(Pair pair, Component component) {
        Route route = plan.route(pair);
        List<Step> steps = route instanceof Route.Chain chain ? chain.steps() : List.of();
        boolean links = steps.stream().anyMatch(Step.Follow.class::isInstance)
                || (route instanceof Route.Structure structure
                        && structure.leaves().anyMatch(a -> a.value().asksLinks()));
        if (links) {
            component.needs.add(Need.LINKS);
        }
        List<Step.Call> calls = calls(route);
        calls.forEach(call -> supplies(call).forEach(component.supplies::add));
        if (links
                || tracks(pair, component.recursive)
                || !calls.isEmpty()
                || route instanceof Route.FromName
                || (route instanceof Route.Scalar scalar && scalar.call().checked())
                || (route instanceof Route.Elements elements
                        && elements.from().form().isSingleUse())) {
            component.needs.add(Need.ONE_PASS);
        }
    }
}
