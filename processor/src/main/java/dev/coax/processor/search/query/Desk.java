package dev.coax.processor.search.query;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Planned;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.rule.Planner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the work on one mediator or warehouse shares: its sources and views, and the routes that its queries have asked for. */
public final class Desk {
    public final Planner planner;
    public final Search search;
    public final Types types;
    public final Shapes shapes;
    public final Scope scope;
    public final Name mediator;
    public final List<Source> sources = new ArrayList<>();
    public final Map<String, Mark.View> views = new LinkedHashMap<>();

    /** The types of entity, in a warehouse. */
    public final Map<Name, EntityType> stored = new LinkedHashMap<>();
    /** The slots of the tables that a query joins by {@code cross join}. */
    public final Set<Expression.Slot> crossed = new HashSet<>();

    private final List<Type.Declared> rows = new ArrayList<>();
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final List<Asked> asked = new ArrayList<>();
    private List<Flow> flows = new ArrayList<>();
    private final Map<List<Object>, Type.Declared> rowsByFields = new HashMap<>();
    private int lastNumber;

    public Desk(Planner planner, Name mediator, Class<? extends Mark.Scoped> mark) {
        this.planner = planner;
        this.search = planner.search();
        this.types = search.types();
        this.mediator = mediator;
        this.scope = search.scopes().of(mediator, mark, "Impl");
        this.shapes = search.shapes(scope.packageName());
    }

    /** The marks of the interface, and of those that it extends. */
    public <M extends Mark> List<M> marks(Class<M> kind) {
        return types.lineage(mediator).stream()
                .flatMap(name -> types.info(name).marks().every(kind).stream())
                .toList();
    }

    /** Does some work, whose refusal and whose flows' faults are reported at a site. */
    public void attempt(Site site, Runnable work) {
        List<Flow> outer = flows;
        flows = new ArrayList<>();
        try {
            work.run();
            asked.add(new Asked(site, List.copyOf(flows)));
        } catch (Refused refused) {
            report(refused.diagnostic(site));
        }
        flows = outer;
    }

    public void report(Diagnostic diagnostic) {
        diagnostics.add(diagnostic);
    }

    public boolean hasFailed() {
        return diagnostics.stream().anyMatch(diagnostic -> diagnostic.code().isError());
    }

    /** The classes that were invented for rows. */
    public List<Type.Declared> rows() {
        return List.copyOf(rows);
    }

    public Queries result(MediatorPlan plan, List<Asked> conversions) {
        return new Queries(plan, conversions, asked, diagnostics);
    }

    /** A number that no other slot or table has. */
    public int number() {
        return ++lastNumber;
    }

    public Expression.Slot slot(String name, Type type, boolean isSecret) {
        return new Expression.Slot(number(), name, type, isSecret);
    }

    public List<Source> sourcesOf(Name type) {
        return sources.stream().filter(source -> source.types().contains(type)).toList();
    }

    /** Plans something in the mediator's scope. */
    public <T> Planned<T> plan(Function<Attempt, T> work, Function<T, Stream<Pair>> needs) {
        Type type = Type.declared(mediator);
        return planner.within(new Pair(scope, type, type, Hints.NONE, null), work, needs);
    }

    /** A flow that may turn out to have no route. */
    public Flow tryFlow(Type from, Type to, Hints hints) {
        return plan(attempt -> attempt.flow(from, to, hints), Flow::pairs).result();
    }

    /** A flow whose faults fail the build. */
    public Flow flow(Type from, Type to, Hints hints) {
        return require(tryFlow(from, to, hints));
    }

    public Flow require(Flow flow) {
        flows.add(flow);
        return flow;
    }

    /** The conversion of a source's messages to one of its types. It may leave properties without a value. */
    public Flow conversion(Source source, Name type) {
        Flow flow = tryFlow(source.message(), Type.declared(type), Hints.NONE);
        boolean isUndeclared = planner.plan().failures(flow.pair()).stream()
                .anyMatch(failure -> failure.code() == Code.UNDECLARED_PAIR);
        // Naming the type declares the pair.
        return isUndeclared ? tryFlow(source.message(), Type.declared(type), Hints.of(Hints.Mode.PAIRED)) : flow;
    }

    /** Whether code can be written for the flow. */
    public boolean isSound(Flow flow) {
        return errors(flow).findAny().isEmpty();
    }

    /** Whether every error of these conversions is an allowed one. */
    public boolean hasOnly(List<Asked> conversions, Predicate<Code> isAllowed) {
        return conversions.stream()
                .flatMap(source -> source.flows().stream())
                .flatMap(this::errors)
                .allMatch(isAllowed);
    }

    private Stream<Code> errors(Flow flow) {
        Plan plan = planner.plan();
        return plan.reachable(flow.pairs(), _ -> true).stream()
                .flatMap(pair -> plan.failures(pair).stream())
                .map(failure -> failure.code())
                .filter(Code::isError);
    }

    /** A class with these fields, for the search to convert from. */
    public Type.Declared row(String stem, List<Member.Parameter> fields) {
        // The two sides of a union must have one class for like rows.
        return rowsByFields.computeIfAbsent(List.of(stem, fields), _ -> newRow(stem, fields));
    }

    private Type.Declared newRow(String stem, List<Member.Parameter> fields) {
        Name home = scope.home();
        Name name = new Name(home.packageName(), home.nested() + "." + stem);
        for (int n = 2; rows.contains(Type.declared(name)); n++) {
            name = new Name(home.packageName(), home.nested() + "." + stem + n);
        }
        rows.add(search.bundles().invent(name, fields));
        return rows.getLast();
    }
}
