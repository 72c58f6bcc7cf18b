package dev.coax.processor.report;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.report.Facts.Conversion;
import dev.coax.processor.report.Facts.Node;
import dev.coax.processor.search.Search;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns one round's pairs into edges of the graph, from a work list, so that depth costs no stack. */
final class Survey {
    static final String MISSING = "missing";

    final Plan plan;
    final Atlas atlas;
    final Hops hops;
    private final Search search;
    private final Needs needs;
    private final Leftovers leftovers;
    private final Map<Pair, String> ids = new HashMap<>();
    private final Deque<Pair> next = new ArrayDeque<>();

    Survey(Search search, Plan plan, Graph graph, Atlas atlas) {
        this.search = search;
        this.plan = plan;
        this.atlas = atlas;
        this.hops = new Hops(this);
        this.needs = new Needs(search.types(), hops, graph);
        this.leftovers = new Leftovers(search, plan);
    }

    /** Whether the pair is an edge with a table of its own, rather than a few steps in another's table. */
    boolean isEdge(Pair pair) {
        Route route = plan.route(pair);
        return pair.root() != null
                || route instanceof Route.Structure
                || (route instanceof Route.Leaves && !isLoose(pair, route))
                || route instanceof Route.Constants
                || route instanceof Route.None
                || !leftovers.lostByUpcast(pair).isEmpty();
    }

    /** Whether the pair takes a value of any class out of a map. */
    static boolean isLoose(Pair pair, Route route) {
        return route instanceof Route.Leaves && pair.hints().mode() == Hints.Mode.LOOSE;
    }

    /** The id of the pair's edge, which {@link #complete} will describe. */
    String edge(Pair asked) {
        String id = ids.get(asked);
        if (id == null) {
            Pair pair = resolve(asked);
            Hints hints = pair.hints();
            Declaration root = pair.root();
            id = atlas.idOf(
                    node(pair.source()),
                    node(pair.target()),
                    pair.scope().home().qualified() + (root == null ? "" : "." + root.method()),
                    kindOf(pair)
                            + hints.mode().skipsNulls()
                            + hints.options()
                            + hints.via()
                            + hints.orElse()
                            + hints.backReference());
            ids.put(asked, id);
            ids.put(pair, id);
            next.add(pair);
        }
        return id;
    }

    /** The id of the pair's edge, or empty text if it has none. */
    String known(@Nullable Pair pair) {
        return ids.getOrDefault(pair, "");
    }

    /** The id of the edge that a user's function is. */
    String edge(Step.Call call) {
        Member function = call.function();
        String source = node(call.input());
        String target = node(call.result());
        String by = function.kind() == Member.Kind.CONSTRUCTOR
                ? "new " + function.owner().qualified()
                : function.owner().qualified() + "." + function.name();
        String id = atlas.idOf(source, target, by, "");
        Facts.Need whole = Needs.whole(call.input(), call.result(), List.of(Hops.of(call)));
        atlas.add(new Conversion(id, source, target, "function", call.how(), List.of(whole), List.of()));
        return id;
    }

    String node(Name name) {
        return node(Type.declared(name));
    }

    String node(Type type) {
        if (type instanceof Type.Declared bundle && search.bundles().isBundle(bundle)) {
            String sources = search.bundles().members(bundle.name()).stream()
                    .map(parameter -> parameter.type().toString())
                    .collect(Collectors.joining(" + "));
            return atlas.add(new Node(Words.qualified(type), sources, "sources"));
        }
        return atlas.add(
                new Node(Words.qualified(type), type.toString(), search.types().isScalar(type) ? "scalar" : "type"));
    }

    void complete() {
        while (!next.isEmpty()) {
            Pair pair = next.remove();
            Declaration root = pair.root();
            atlas.add(new Conversion(
                    known(pair),
                    node(pair.source()),
                    node(pair.target()),
                    kindOf(pair),
                    root == null ? pair.scope().home().toString() : root.toString(),
                    needs.of(pair, plan.route(pair)),
                    leftovers.of(pair)));
        }
    }

    // A goal with annotations hands its work to the same goal without them. To the user the two are one.
    private Pair resolve(Pair pair) {
        Declaration root = pair.root();
        Optional<Pair> delegate = plan.route(pair) instanceof Route.Chain chain ? chain.delegate() : Optional.empty();
        return delegate.filter(other -> root != null
                        && !root.fields().isEmpty()
                        && root.withoutFields().equals(other.root()))
                .orElse(pair);
    }

    String kindOf(Pair pair) {
        Route route = plan.route(pair);
        if (route instanceof Route.None) {
            return MISSING;
        }
        if (route instanceof Route.Structure && pair.isUpdate()) {
            return "update";
        }
        boolean hasTable =
                route instanceof Route.Structure || route instanceof Route.Leaves || route instanceof Route.Constants;
        return hasTable ? Words.kindOf(route) : "steps";
    }
}
