package dev.coax.processor.validate;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Planned;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.model.plan.Updating;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.rule.Supplies;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Walks all that one generated class needs, and reports each failure with the way that leads to it. */
public final class PlanValidator {
    private static final Set<Code> MENDED_BY_AN_EDGE = Set.of(Code.NO_ROUTE, Code.UNDECLARED_PAIR, Code.CANNOT_BUILD);

    private final Search search;
    private final Plan plan;
    private final Graph graph;
    private final RouteChecks checks;
    private final SupplyChecks supplyChecks;
    private final StrayFunctions strays;
    private final Set<List<Object>> seen = new HashSet<>();
    private final Deque<Trail> next = new ArrayDeque<>();
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Set<Site> lackingBack = new HashSet<>();

    public PlanValidator(Search search, Plan plan, Graph graph, Supplies supplies, StrayFunctions strays) {
        this.graph = graph;
        this.supplyChecks = new SupplyChecks(search, supplies);
        this.search = search;
        this.plan = plan;
        this.checks = new RouteChecks(search, plan, graph);
        this.strays = strays;
    }

    /** Leaves out these failures, and reports what they would hide. */
    PlanValidator tolerating(Predicate<Code> codes) {
        checks.tolerated = codes;
        return this;
    }

    public List<Diagnostic> entries(List<Entry> entries) {
        findMissingBacks(entries);
        for (Entry entry : entries) {
            Trail trail = start(entry.flow().pair());
            report(trail, entry.failures().stream());
            report(trail, checks.ofEntry(entry, trail));
            report(
                    trail,
                    supplyChecks.ofDeclaration(
                            entry.declaration(), graph.supplies(entry.flow().pairs())));
            next.add(trail);
            literal(entry.flow(), trail);
        }
        return walk();
    }

    public List<Diagnostic> pairs(List<Pair> pairs, Site site) {
        pairs.forEach(pair -> next.add(Trail.start(pair, site, allowsDrops(site.owner()))));
        pairs.stream()
                .findFirst()
                .ifPresent(first -> report(
                        Trail.start(first, site, false),
                        supplyChecks.ofSelfContained(site.owner(), graph.supplies(pairs.stream()))));
        return walk();
    }

    List<Diagnostic> flows(List<Flow> flows, Site site) {
        for (Flow flow : flows) {
            Trail trail = Trail.start(flow.pair(), site, false);
            report(trail, checks.ofFlow(flow, trail));
        }
        return pairs(flows.stream().flatMap(Flow::pairs).toList(), site);
    }

    public List<Diagnostic> row(Planned<RowPlan> planned, Site site) {
        RowPlan row = planned.result();
        Type type = Type.declared(row.message());
        Trail whole = Trail.start(new Pair(row.scope(), type, type, Hints.NONE, null), site, false);
        report(whole, planned.failures().stream());
        Route.Structure making = new Route.Structure(row.creation(), List.of(), List.of(), List.of());
        Stream.of(graph.supplies(row.pairs()), graph.supplies(making))
                .forEach(needed -> report(whole, supplyChecks.ofSelfContained(row.message(), needed)));
        for (RowPlan.Column column : row.columns()) {
            String property = row.message() + "." + column.slot();
            String cell = "the column " + column.name();
            BiFunction<Flow, Boolean, Trail> trail = (flow, reading) -> new Trail(
                    null,
                    flow.pair(),
                    reading ? cell : property,
                    reading ? property : cell,
                    false,
                    "",
                    List.of(column.slot().site(), site),
                    true,
                    false);
            // A cell that a partial edge refuses is bad data like any other, so it needs no orElse.
            column.reading().forEach(flow -> next.add(trail.apply(flow, true)));
            column.writing().forEach(flow -> next.add(trail.apply(flow, false)));
        }
        return walk();
    }

    private void findMissingBacks(List<Entry> entries) {
        Set<Pair> roots = entries.stream().map(entry -> entry.flow().pair()).collect(Collectors.toSet());
        Map<Site, Set<Hints.Via.Use>> uses = new HashMap<>();
        for (Pair pair : plan.reachable(roots.stream(), pair -> !pair.isExported() || roots.contains(pair))) {
            if (pair.hints().via() != null && pair.hints().site() != null) {
                uses.computeIfAbsent(pair.hints().site(), site -> new HashSet<>())
                        .add(pair.hints().via().use());
            }
        }
        uses.forEach((site, ways) -> {
            if (ways.size() > 1) {
                lackingBack.add(site);
            }
        });
    }

    private Trail start(Pair pair) {
        Declaration root = Objects.requireNonNull(pair.root());
        boolean onGoal = root.goal() != null && root.goal().marks().has(Mark.DropsAllowed.class);
        return Trail.start(pair, root.site(), onGoal || allowsDrops(root.owner()));
    }

    private boolean allowsDrops(Name type) {
        return search.types().info(type).marks().has(Mark.DropsAllowed.class);
    }

    private List<Diagnostic> walk() {
        while (!next.isEmpty()) {
            Trail trail = next.remove();
            Route route = plan.route(trail.pair());
            // What is wrong inside a type is said once, but each property with no route is named.
            boolean ofType = route instanceof Route.Structure || route instanceof Route.Leaves;
            if (seen.add(List.of(trail.pair(), trail.dropsAllowed(), ofType ? "" : trail.from() + " " + trail.to()))) {
                visit(trail, route);
            }
        }
        return List.copyOf(diagnostics);
    }

    private void visit(Trail trail, Route route) {
        Pair pair = trail.pair();
        Hints.Via via = pair.hints().via();
        if (via != null
                && via.use() == Hints.Via.Use.TO_PROPERTY
                && lackingBack.contains(pair.hints().site())) {
            report(
                    trail,
                    Stream.of(Failure.of(
                                    Code.BAD_VIA,
                                    "via = \"" + via.name() + "\" serves one direction, but both are converted",
                                    "add back = \"…\" with the function that gives " + trail.to())
                            .at(pair.hints().site())));
            return;
        }
        boolean lacksEdge = route instanceof Route.Structure
                || plan.failures(pair).stream().map(Failure::code).anyMatch(MENDED_BY_AN_EDGE::contains);
        Optional<Failure> stray = lacksEdge && !pair.isUpdate() ? strays.fitting(pair) : Optional.empty();
        if (route instanceof Route.Leaves leaves) {
            stray = leaves.leaves().stream()
                    .filter(leaf -> leaf.hints().mode() == Hints.Mode.PAIRED)
                    .flatMap(leaf -> strays.fitting(pair.nested(leaf.source(), pair.target(), Hints.NONE)).stream())
                    .findFirst();
        }
        if (stray.isPresent()) {
            report(trail, stray.stream());
            return;
        }
        for (Failure failure : plan.failures(pair)) {
            report(
                    failure.slot().isEmpty() ? trail : trail.toProperty(pair, List.of(), failure.slot()),
                    Stream.of(failure));
        }
        report(trail, checks.ofRoute(trail));
        switch (route) {
            case Route.Structure structure -> structure(structure, trail, List.of());
            case Route.Elements elements ->
                elements.flows().forEach(flow -> flow(flow, trail.toElement(flow.pair()), true));
            case Route.Whole whole
            when whole.value() instanceof Value.Read read ->
                flow(read.flow(), trail.through(read.flow().pair()), true);
            default ->
                route.pairs()
                        .forEach(needed -> follow(
                                route instanceof Route.Leaves ? trail.toLeaf(needed) : trail.through(needed), pair));
        }
    }

    private void follow(Trail trail, Pair caller) {
        Pair pair = trail.pair();
        Declaration root = pair.root();
        boolean continues =
                root == null || (caller.root() != null && caller.root().site().equals(root.site()) && root.isGoal());
        if (continues) {
            next.add(trail);
        } else if (!pair.isExported()) {
            // Its faults are its own declaration's, and read the same from here as from there.
            next.add(start(pair));
        }
    }

    private void structure(Route.Structure structure, Trail trail, List<Property> above) {
        Updating updating = structure.updating();
        for (Route.Assignment assignment : structure.assignments()) {
            if (updating == null && assignment.value() instanceof Value.Read read && isBeyondDoubt(read.flow())) {
                continue;
            }
            List<Property> slot =
                    Stream.concat(above.stream(), Stream.of(assignment.slot())).toList();
            Value value = assignment.value();
            List<Property> path = value.paths().findFirst().orElse(List.of());
            if (value instanceof Value.Nested nested) {
                structure(nested.structure(), trail, slot);
            } else if (value instanceof Value.Literal literal) {
                next.add(trail.toProperty(literal.flow().pair(), path, slot));
            } else {
                // What an update's source leaves out is no value, so only the data can tell whether a required one is
                // cleared.
                boolean isPatch = updating != null
                        && (updating.skipNulls() || path.stream().anyMatch(Updating::mayBeLeftOut));
                value.flows().forEach(flow -> flow(flow, trail.toProperty(flow.pair(), path, slot), !isPatch));
            }
            if (updating != null) {
                String name = assignment.slot().name();
                Stream.concat(
                                Stream.ofNullable(updating.kept().get(name)).flatMap(Value::pairs),
                                Stream.ofNullable(updating.merges().get(name)))
                        .forEach(pair -> next.add(trail.toProperty(pair, path, slot)));
                Stream.ofNullable(updating.fresh().get(name))
                        .forEach(flow -> flow(flow, trail.toProperty(flow.pair(), path, slot), false));
            }
        }
    }

    // Most values are copied or go through a built-in conversion, and need no trail to explain a fault by.
    private boolean isBeyondDoubt(Flow flow) {
        Route route = plan.route(flow.pair());
        return (route instanceof Route.Same || route instanceof Route.Scalar)
                && plan.failures(flow.pair()).isEmpty()
                && flow.orElse() == null
                && flow.pair().hints().via() == null
                && !(flow.isRequired() && Wrapper.mayBeAbsent(flow.source()));
    }

    private void flow(Flow flow, Trail trail, boolean checksAbsence) {
        if (checksAbsence) {
            report(trail, checks.ofFlow(flow, trail));
        }
        next.add(trail);
        literal(flow, trail);
    }

    private void literal(Flow flow, Trail trail) {
        if (flow.orElse() != null) {
            next.add(trail.through(flow.orElse().flow().pair()));
        }
    }

    private void report(Trail trail, Stream<Failure> failures) {
        failures.filter(failure -> failure.code().isError() || !trail.dropsAllowed())
                .filter(failure -> !checks.tolerated.test(failure.code()))
                .map(trail::explain)
                .forEach(diagnostics::add);
    }
}
