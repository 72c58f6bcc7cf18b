package dev.coax.processor.search.warehouse;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.warehouse.Constraint;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.model.warehouse.Landing;
import dev.coax.processor.model.warehouse.Layout;
import dev.coax.processor.model.warehouse.ViewPlan;
import dev.coax.processor.model.warehouse.WarehousePlan;
import dev.coax.processor.search.mediator.MediatorPlanner;
import dev.coax.processor.search.query.Asked;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Queries;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.check.WarehouseChecker;
import dev.coax.processor.search.query.plan.Rewrites;
import dev.coax.processor.search.rule.Planner;
import dev.coax.processor.search.warehouse.proof.Prover;
import dev.coax.processor.search.warehouse.proof.TargetView;
import dev.coax.processor.search.warehouse.sql.SqlExport;
import dev.coax.processor.search.warehouse.sql.Ties;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plans a {@code @Warehouse}. Each step runs only if those before it found no fault, which it would only repeat. */
public final class WarehousePlanner {
    private static final Name TARGET = RuntimeNames.warehouse("", "Target");
    private static final Name MERGED = RuntimeNames.warehouse("", "Merged");

    private final Desk desk;
    private final WarehouseChecker checker;
    private final WarehouseSources sources;
    private final Rules rules;
    private final Layouts layouts;
    private final List<MediatorPlan.Query> queries = new ArrayList<>();
    private final List<ViewPlan> views = new ArrayList<>();
    private Landing landing = new Landing(List.of(), Set.of(), List.of());
    private List<EntityType> entities = List.of();

    /** A warehouse's plan, and what was asked of the search for it. */
    public record Result(WarehousePlan plan, Queries searched) {}

    private WarehousePlanner(Desk desk) {
        this.desk = desk;
        checker = new WarehouseChecker(desk);
        sources = new WarehouseSources(desk);
        rules = new Rules(desk, checker);
        layouts = new Layouts(desk, checker);
    }

    public static Result plan(Planner planner, Name warehouse) {
        planner.search().types().info(MERGED);
        return new WarehousePlanner(new Desk(planner, warehouse, Mark.Warehouse.class)).plan();
    }

    /** Another source may give what one lacks. */
    public static boolean isAllowedOfSource(Code code) {
        return code == Code.NO_SOURCE || code == Code.MAY_BE_ABSENT;
    }

    private static boolean givesMerged(Member method) {
        return method.type().is(MERGED) && method.parameters().isEmpty();
    }

    private Result plan() {
        List<Member> methods = desk.search.declarations().abstractMethods(desk.mediator);
        methods.forEach(method -> desk.attempt(method.site(), () -> declare(method)));
        sources.all.forEach(source -> desk.attempt(source.method().site(), () -> sources.requireOwnName(source)));
        List<Asked> conversions = MediatorPlanner.conversions(desk, sources.ofEntities());
        boolean converts = desk.hasOnly(conversions, WarehousePlanner::isAllowedOfSource);
        List<String> schema = List.of();
        if (converts && !desk.hasFailed() && integrate()) {
            MediatorPlanner.declareViews(desk);
            if (!desk.hasFailed()) {
                answer(methods);
            }
            schema = SchemaText.of(
                    entities,
                    methods.stream().anyMatch(method -> method.type().is(TARGET)) && !desk.hasFailed(),
                    rules.unchecked);
            desk.report(new Diagnostic(
                    Code.SCHEMA,
                    "The integrated schema of " + desk.mediator,
                    schema,
                    "",
                    List.of(Site.of(desk.mediator))));
        }
        MediatorPlan mediator = new MediatorPlan(desk.mediator, sources.all, queries, desk.rows());
        return new Result(
                new WarehousePlan(mediator, entities, landing, rules.all, views, schema),
                desk.result(mediator, conversions));
    }

    private void declare(Member method) {
        boolean isSource = method.marks().has(Mark.Source.class);
        boolean isQuery = method.marks().has(Mark.Query.class);
        if (Stream.of(isSource, isQuery, givesMerged(method))
                                .filter(role -> role)
                                .count()
                        != 1
                || method.marks().has(Mark.SourceFunction.class)
                || !method.typeParameters().isEmpty()) {
            throw new Refused(
                    Code.BAD_DECLARATION,
                    method + " is not a source, a query or the merged warehouse",
                    "give it @Source or @Query, or let it return Merged; and give it no type parameters");
        }
        method.marks().first(Mark.Source.class).ifPresent(mark -> sources.add(method, mark));
    }

    /** Finds the integrated schema, and says whether there is one. */
    private boolean integrate() {
        landing = checker.landing(sources.ofEntities(), sources.joinTables, sources.systems);
        if (desk.hasFailed()) {
            return false;
        }
        entities = List.copyOf(desk.stored.values());
        for (EntityType entity : entities) {
            for (Attribute.Role role : List.of(Attribute.Role.VALUE, Attribute.Role.LINK)) {
                List<Attribute> given = entity.given(role);
                given.forEach(attribute -> attribute.index = given.indexOf(attribute));
            }
            if (!entity.isPairs) {
                desk.sources.add(entity.source);
            }
        }
        new Policies(desk, checker, sources.all, sources.systems).apply();
        entities.forEach(rules::add);
        return true;
    }

    private void answer(List<Member> methods) {
        List<TargetView> targets = new ArrayList<>();
        for (Member method : methods) {
            method.marks()
                    .first(Mark.Query.class)
                    .ifPresent(mark -> desk.attempt(mark.site(), () -> {
                        if (method.type().is(TARGET)) {
                            targets.add(new TargetView(desk, checker, method, mark));
                        } else {
                            queries.add(MediatorPlanner.query(desk, method, mark));
                        }
                    }));
        }
        if (!desk.hasFailed()) {
            targets.forEach(view -> desk.attempt(view.mark.site(), () -> view.connect(desk, targets)));
        }
        boolean isSound = !desk.hasFailed();
        // The target's tables get their names first, and its SQL reads those of the entities.
        targets.forEach(layouts::tableOf);
        entities.forEach(entity -> desk.attempt(Site.of(desk.mediator), () -> layouts.lay(entity)));
        if (isSound) {
            Prover prover = new Prover(desk, checker, rules.axioms);
            targets.forEach(view -> desk.attempt(view.mark.site(), () -> views.add(plan(view, prover))));
        }
    }

    private ViewPlan plan(TargetView view, Prover prover) {
        view.checked.reads().forEach(attribute -> attribute.isInTarget = true);
        Supplier<Block> fresh =
                () -> checker.view(view.method, view.mark.text(), view.type).block();
        Function<Block, MediatorPlan.Query> planner =
                block -> MediatorPlanner.rows(desk, view.method, view.mark.text(), block);
        Joins joins = new Joins(desk, fresh, planner);
        joins.unjoined()
                .forEach(table -> desk.report(Diagnostic.of(
                        Code.UNJOINED,
                        view.mark.site(),
                        "In " + view.method + ", " + table
                                + " is joined to nothing, so each of its rows meets every other row",
                        "add a condition that joins it, or write cross join")));
        List<String> proved = prove(view, prover);
        Tracing tracing = new Tracing(desk);
        Block algebra = traced(fresh.get(), tracing);
        Ties.settle(desk, algebra);
        Block both = algebra.withoutOutputs();
        both.outputs.add(Formulas.cells(algebra.outputs));
        Layout layout = layouts.of(view);
        return new ViewPlan(
                view.method,
                view.type,
                planner.apply(both),
                layout,
                SqlExport.of(desk, traced(fresh.get(), new Tracing(desk)), layout, planner),
                List.copyOf(tracing.reads),
                joins.plan(),
                proved);
    }

    /** The block, rewritten, with the trace of each row as one more output. */
    private Block traced(Block block, Tracing tracing) {
        Rewrites.apply(desk, block);
        block.outputs.add(tracing.ofOutputs(block));
        return block;
    }

    private List<String> prove(TargetView view, Prover prover) {
        List<String> proved = new ArrayList<>();
        view.links.forEach((link, target) -> desk.attempt(view.mark.site(), () -> {
            prover.proveLink(view, link);
            proved.add(link.name() + " leads to a row of " + target);
        }));
        for (Constraint constraint : checker.constraintsOn(view.type)) {
            desk.attempt(view.mark.site(), () -> {
                prover.proveConstraint(view, constraint.text(), checker.breach(view.rows, constraint));
                proved.add(constraint.text());
            });
        }
        return proved;
    }
}
