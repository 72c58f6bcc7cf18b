package dev.coax.processor.search.rule;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Entry;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Planned;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Search;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans pairs from a work list, each once, so that neither recursive nor deep types can overflow the stack. */
public final class Planner {
    /** The tiers of the search, in order of precedence. */
    private static final List<Rule> RULES = List.of(
            new UpdateRule(),
            new ResultFieldRule(),
            new LinkRule(),
            new ViaRule(),
            new OptionalRule(),
            new LooseRule(),
            new FormatRule(),
            new AlwaysRule(),
            new SameRule(),
            new GoalRule(),
            new EmbeddedIdRule(),
            new ChainRule(),
            new LeavesRule(),
            new ScalarRule(),
            new WellKnownRule(),
            new AccessorRule(),
            new PresenceRule(),
            new ContainerRule(),
            new EnumRule(),
            new StructureRule());

    // A pair of generic classes that needs itself this often, nested deeper each time, will never stop.
    private static final int MOST_GROWTH = 3;

    private final Search search;
    private final Map<Pair, Planned<Route>> routes = new HashMap<>();
    private final Map<Pair, Pair> neededBy = new HashMap<>();
    private final Map<Pair, Catalog.Unresolved> unresolved = new HashMap<>();
    private final Set<List<Name>> endless = new HashSet<>();
    private final Plan plan = new Plan(routes);

    public Planner(Search search) {
        this.search = search;
    }

    public Search search() {
        return search;
    }

    public Plan plan() {
        return plan;
    }

    /** Plans a declared conversion in its own scope. */
    public Entry entry(Declaration declaration) {
        Scope scope = search.scopes().of(declaration);
        Pair root = ResultFieldRule.rootPair(declaration, scope);
        Hints orElse = ResultFieldRule.hints(declaration).withVia(null);
        Planned<Flow> planned = within(
                root,
                attempt -> {
                    Flow flow = attempt.flow(declaration.source(), declaration.target(), orElse);
                    return new Flow(flow.source(), flow.target(), root, flow.orElse());
                },
                Flow::pairs);
        return new Entry(declaration, planned.result(), planned.failures());
    }

    /** Runs a piece of planning in the setting of a pair, and then plans the pairs that its result needs. */
    public <T> Planned<T> within(Pair setting, Function<Attempt, T> work, Function<T, Stream<Pair>> needs) {
        Attempt attempt = new Attempt(search, setting);
        T result = work.apply(attempt);
        complete(needs.apply(result));
        return new Planned<>(result, attempt.failures());
    }

    /** Plans these pairs and all that they need. */
    void complete(Stream<Pair> pairs) {
        Deque<Pair> next = pairs.collect(Collectors.toCollection(ArrayDeque::new));
        while (!next.isEmpty()) {
            Pair pair = next.remove();
            if (!routes.containsKey(pair)) {
                routes.put(pair, decide(pair));
                for (Pair needed : plan.needs(pair)) {
                    if (!routes.containsKey(needed)) {
                        neededBy.putIfAbsent(needed, pair);
                        next.add(needed);
                    }
                }
            }
        }
    }

    private Planned<Route> decide(Pair pair) {
        Attempt attempt = new Attempt(search, pair);
        Route route;
        try {
            Optional<Route> found = refusal(attempt);
            for (int i = 0; found.isEmpty() && i < RULES.size(); i++) {
                found = RULES.get(i).apply(attempt);
            }
            route = (found.isPresent() ? found : attempt.fail(NoRoute.of(attempt))).orElseThrow();
        } catch (Catalog.Unresolved e) {
            unresolved.put(pair, e);
            return new Planned<>(new Route.None(), List.of());
        }
        return new Planned<>(route, attempt.failures());
    }

    /** Throws {@link Catalog.Unresolved} if the pair has no route because a class is missing. */
    public void requireResolved(Pair pair) {
        Catalog.Unresolved missing = unresolved.get(pair);
        if (missing != null) {
            throw missing;
        }
    }

    private Optional<Route> refusal(Attempt attempt) {
        String packageName = attempt.pair().scope().packageName();
        Optional<Name> hidden = search.types()
                .hiddenIn(attempt.source(), packageName)
                .or(() -> search.types().hiddenIn(attempt.target(), packageName));
        if (hidden.isPresent()) {
            return attempt.fail(Failure.of(
                    Code.INACCESSIBLE,
                    hidden.get() + " is not accessible from package '" + packageName + "'",
                    "make it public, or package-private and in that package"));
        }
        if (growsWithoutEnd(attempt.pair())) {
            return attempt.fail(Failure.of(
                            Code.ENDLESS_TYPES,
                            "No finite route from "
                                    + Types.classesIn(attempt.source())
                                            .findFirst()
                                            .orElseThrow() + " to "
                                    + Types.classesIn(attempt.target())
                                            .findFirst()
                                            .orElseThrow(),
                            "ignore the property that nests them")
                    .because("each level needs the same classes again, with their type arguments nested deeper")
                    .withOption("via = …"));
        }
        return Optional.empty();
    }

    private boolean growsWithoutEnd(Pair pair) {
        if (depth(pair) == 0
                || !search.types().isStructured(pair.target())
                || !(pair.source() instanceof Type.Declared from)) {
            return false;
        }
        Name to = ((Type.Declared) pair.target()).name();
        int growth = 0;
        int deepest = depth(pair);
        for (Pair above = neededBy.get(pair); above != null; above = neededBy.get(above)) {
            if (above.source().is(from.name()) && above.target().is(to) && depth(above) < deepest) {
                deepest = depth(above);
                growth++;
            }
        }
        if (growth >= MOST_GROWTH) {
            endless.add(List.of(from.name(), to));
        }
        return growth > 0 && endless.contains(List.of(from.name(), to));
    }

    private static int depth(Pair pair) {
        return pair.source().depth() + pair.target().depth();
    }
}
