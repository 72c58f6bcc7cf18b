package dev.coax.processor.search.connector;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/** Finds the types that a reading conversion makes from the message itself, below its result. */
final class Embedded {
    private final Workbench bench;
    private final Set<Name> built = new TreeSet<>();
    private final Set<Pair> seen = new HashSet<>();
    private final Deque<Pair> next = new ArrayDeque<>();

    private Embedded(Workbench bench) {
        this.bench = bench;
    }

    /** Those that the connector can name. */
    static Set<Name> in(Workbench bench, Pair conversion) {
        Embedded embedded = new Embedded(bench);
        embedded.visit(conversion, true);
        while (!embedded.next.isEmpty()) {
            embedded.visit(embedded.next.remove(), false);
        }
        embedded.built.removeIf(name -> name.isJdk() || bench.isHidden(name));
        return embedded.built;
    }

    private void visit(Pair pair, boolean isResult) {
        if (pair.hints().link() != null) {
            return;
        }
        if (!isResult) {
            add(pair.target());
        }
        Route route = bench.planner.plan().route(pair);
        if (route instanceof Route.Structure structure) {
            structure(structure);
        } else if (route instanceof Route.Elements) {
            route.pairs().forEach(this::enter);
        } else if (route instanceof Route.Leaves
                || route instanceof Route.Whole
                || (route instanceof Route.Chain chain && chain.delegate().isPresent())) {
            route.pairs().forEach(isResult ? inner -> visit(inner, true) : this::enter);
        } else {
            built.addAll(
                    isResult ? Contents.inside(bench.search, pair.target()) : Contents.of(bench.search, pair.target()));
        }
    }

    private void structure(Route.Structure structure) {
        for (Route.Assignment assignment : structure.assignments()) {
            if (assignment.value() instanceof Value.Nested nested) {
                add(Wrapper.written(assignment.slot().type()));
                structure(nested.structure());
            } else if (assignment.value() instanceof Value.Flowing value && !value.asksLinks()) {
                enter(value.flow().pair());
            }
        }
    }

    private void add(Type type) {
        if (type instanceof Type.Declared declared && bench.types.isStructured(type)) {
            built.add(declared.name());
        }
    }

    private void enter(Pair pair) {
        if (seen.add(pair)) {
            next.add(pair);
        }
    }
}
