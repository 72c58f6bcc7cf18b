package dev.coax.runtime.connect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A directed graph over objects, told apart by identity. Nothing here recurses, so paths may have any length. */
public final class Graph<N> {
    private static final int MOST_NAMED = 8;

    private final Function<N, List<N>> successors;

    /** A graph with these edges. */
    public Graph(Function<N, List<N>> successors) {
        this.successors = successors;
    }

    /** The strongly connected components among these nodes, each after those that it leads to (Tarjan). */
    public List<List<N>> components(Collection<N> nodes) {
        IdentityHashMap<N, Visit<N>> visits = new IdentityHashMap<>(nodes.size());
        nodes.forEach(node -> visits.put(node, new Visit<>(node)));
        List<List<N>> components = new ArrayList<>();
        Deque<Visit<N>> path = new ArrayDeque<>();
        List<Visit<N>> open = new ArrayList<>();
        for (N start : nodes) {
            enter(visits.get(start), path, open);
            while (!path.isEmpty()) {
                Visit<N> visit = path.element();
                if (visit.next == visit.successors.size()) {
                    path.pop();
                    if (visit.lowest == visit.index) {
                        components.add(close(open.subList(visit.index, open.size())));
                    }
                    continue;
                }
                // A successor that is entered here is looked at again once it is done.
                Visit<N> successor = visits.get(visit.successors.get(visit.next));
                if (!enter(successor, path, open)) {
                    visit.lowest = successor == null ? visit.lowest : Math.min(visit.lowest, successor.lowest);
                    visit.next++;
                }
            }
        }
        return components;
    }

    /** Whether a component holds a cycle. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isCyclic(List<N> component) {
        N first = component.getFirst();
        for (N next : successors.apply(first)) {
            if (next == first) {
                return true;
            }
        }
        return component.size() > 1;
    }

    /** One cycle within a cyclic component. */
    public List<N> cycleIn(List<N> component) {
        Set<N> members = Collections.newSetFromMap(new IdentityHashMap<>());
        members.addAll(component);
        IdentityHashMap<N, Integer> steps = new IdentityHashMap<>();
        List<N> walk = new ArrayList<>();
        N node = component.getFirst();
        Integer start;
        while ((start = steps.putIfAbsent(node, walk.size())) == null) {
            walk.add(node);
            node = successors.apply(node).stream()
                    .filter(members::contains)
                    .findFirst()
                    .orElseThrow();
        }
        return walk.subList(start, walk.size());
    }

    /** A cycle in words, shortened if it is long. */
    public static <N> String describe(List<N> cycle, Function<N, String> name) {
        StringJoiner text = new StringJoiner(" -> ");
        cycle.stream().limit(MOST_NAMED).map(name).forEach(text::add);
        if (cycle.size() > MOST_NAMED) {
            text.add((cycle.size() - MOST_NAMED) + " more");
        }
        return text.add(name.apply(cycle.getFirst())).toString();
    }

    private boolean enter(@Nullable Visit<N> visit, Deque<Visit<N>> path, List<Visit<N>> open) {
        if (visit == null || visit.index >= 0) {
            return false;
        }
        visit.index = open.size();
        visit.lowest = visit.index;
        visit.successors = successors.apply(visit.node);
        open.add(visit);
        path.push(visit);
        return true;
    }

    private List<N> close(List<Visit<N>> members) {
        List<N> component = new ArrayList<>(members.size());
        for (Visit<N> member : members) {
            member.lowest = Integer.MAX_VALUE;
            component.add(member.node);
        }
        members.clear();
        return component;
    }

    private static final class Visit<N> {
        final N node;
        List<N> successors = List.of();
        int next;
        int index = -1;
        int lowest;

        Visit(N node) {
            this.node = node;
        }
    }
}
