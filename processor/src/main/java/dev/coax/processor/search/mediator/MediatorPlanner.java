package dev.coax.processor.search.mediator;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.RuntimeNames;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.MediatorPlan;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.search.query.Asked;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Queries;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.SourceReader;
import dev.coax.processor.search.query.check.Checker;
import dev.coax.processor.search.query.plan.Pipeline;
import dev.coax.processor.search.query.plan.Planning;
import dev.coax.processor.search.query.plan.Rewrites;
import dev.coax.processor.search.rule.Planner;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans a {@code @Mediator}. */
public final class MediatorPlanner {
    private final Desk desk;

    private MediatorPlanner(Desk desk) {
        this.desk = desk;
    }

    public static Queries plan(Planner planner, Name mediator) {
        planner.search().types().info(RuntimeNames.ANSWER);
        return new MediatorPlanner(new Desk(planner, mediator, Mark.Mediator.class)).plan();
    }

    private Queries plan() {
        List<Member> methods = desk.search.declarations().abstractMethods(desk.mediator);
        methods.forEach(method -> desk.attempt(method.site(), () -> declare(method)));
        List<Asked> conversions = conversions(desk, desk.sources);
        List<MediatorPlan.Query> queries = new ArrayList<>();
        // A query over a source or view that is itself at fault would only say the same again.
        boolean converts = desk.hasOnly(conversions, MediatorPlanner::isAllowedOfSource);
        if (converts && !desk.hasFailed()) {
            checkDeclarations();
        }
        if (converts && !desk.hasFailed()) {
            for (Member method : methods) {
                method.marks()
                        .first(Mark.Query.class)
                        .ifPresent(mark -> desk.attempt(mark.site(), () -> queries.add(query(desk, method, mark))));
            }
        }
        return desk.result(
                new MediatorPlan(desk.mediator, List.copyOf(desk.sources), queries, desk.rows()), conversions);
    }

    public static List<Asked> conversions(Desk desk, List<Source> sources) {
        return sources.stream()
                .map(source -> new Asked(
                        source.method().site(),
                        source.types().stream()
                                .map(type -> desk.conversion(source, type))
                                .toList()))
                .toList();
    }

    /** A source need not give every property, and a query reads only some of them. */
    public static boolean isAllowedOfSource(Code code) {
        return code == Code.NO_SOURCE || code == Code.DROPPED;
    }

    private void declare(Member method) {
        long roles = Stream.of(Mark.Source.class, Mark.Query.class, Mark.SourceFunction.class)
                .filter(method.marks()::has)
                .count();
        if (roles != 1 || !method.typeParameters().isEmpty()) {
            throw new Refused(
                    Code.BAD_DECLARATION,
                    method + " is not a source, a query or a source's function",
                    "give it one of @Source, @Query and @Source.Function, and no type parameters");
        }
        method.marks()
                .first(Mark.Source.class)
                .ifPresent(mark -> desk.sources.add(new SourceReader(desk, method).read(mark)));
    }

    private void checkDeclarations() {
        desk.sources.forEach(source -> desk.attempt(source.method().site(), () -> Checker.checkSource(desk, source)));
        declareViews(desk);
    }

    public static void declareViews(Desk desk) {
        List<Mark.View> views = desk.marks(Mark.View.class);
        for (Mark.View view : views) {
            desk.attempt(view.site(), () -> {
                if (desk.views.putIfAbsent(view.name(), view) != null) {
                    throw new Refused(Code.BAD_QUERY, "There are two views named " + view.name(), "rename one");
                }
            });
        }
        if (!desk.hasFailed()) {
            views.forEach(view -> desk.attempt(view.site(), () -> Checker.checkView(desk, view)));
        }
    }

    public static MediatorPlan.Query query(Desk desk, Member method, Mark.Query mark) {
        Type returned = method.type();
        MediatorPlan.Delivery delivery = delivery(returned);
        Type row = switch (delivery) {
            case ONE, ONE_OR_ABSENT -> returned;
            case OPTIONAL -> Wrapper.written(returned);
            case ANSWER, LIST, STREAM -> returned.cooked().parts().getFirst().bound();
        };
        if (row == Type.Primitive.VOID) {
            throw new Refused(
                    Code.BAD_DECLARATION, method + " returns nothing", "return an Answer or a List of its rows");
        }
        Block block = Checker.checkQuery(desk, method, mark.text(), row);
        List<String> notes = Rewrites.apply(desk, block);
        Planning planning =
                new Planning(desk, Uses.in(block), mark.pushDown(), delivery != MediatorPlan.Delivery.ANSWER);
        Pipeline.Result planned = Pipeline.of(planning, block);
        Checker.requireParametersUsed(method, mark.text());
        return new MediatorPlan.Query(
                method, mark.text(), delivery, planned.ops(), planned.outputs().getFirst(), notes);
    }

    /** Plans a block that has been rewritten, as a stream of its one output. */
    public static MediatorPlan.Query rows(Desk desk, Member method, String text, Block block) {
        Pipeline.Result planned = Pipeline.of(new Planning(desk, Uses.in(block), false, true), block);
        return new MediatorPlan.Query(
                method,
                text,
                MediatorPlan.Delivery.STREAM,
                planned.ops(),
                planned.outputs().getFirst(),
                List.of());
    }

    private static MediatorPlan.Delivery delivery(Type returned) {
        if (returned.is(RuntimeNames.ANSWER)) {
            return MediatorPlan.Delivery.ANSWER;
        }
        if (returned.is(List.class) || returned.is(Collection.class) || returned.is(Iterable.class)) {
            return MediatorPlan.Delivery.LIST;
        }
        if (returned.is(Stream.class)) {
            return MediatorPlan.Delivery.STREAM;
        }
        if (returned.is(Optional.class)) {
            return MediatorPlan.Delivery.OPTIONAL;
        }
        return Wrapper.mayBeAbsent(returned) ? MediatorPlan.Delivery.ONE_OR_ABSENT : MediatorPlan.Delivery.ONE;
    }
}
