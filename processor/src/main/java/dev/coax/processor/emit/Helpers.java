package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The methods that carry out routes: which pairs get one, what each is called, and what it takes. */
final class Helpers {
    private Helpers() {}

    /** The pair that does the work for one that only passes its value on. */
    static Pair resolve(Plan plan, Pair start) {
        Pair pair = start;
        while (!pair.isExported()) {
            Optional<Pair> next = delegate(plan, pair);
            if (next.isEmpty()) {
                break;
            }
            pair = next.get();
        }
        return pair;
    }

    // A route that may give nothing stands in for another only if both treat that alike.
    private static Optional<Pair> delegate(Plan plan, Pair pair) {
        return plan.route(pair) instanceof Route.Chain chain
                ? chain.delegate()
                        .filter(next ->
                                next.target().nullness() == pair.target().nullness() || !mayVanish(plan, next))
                : Optional.empty();
    }

    /** Whether the pair's code can give null for a present value with no problem. */
    static boolean mayVanish(Plan plan, Pair pair) {
        return delegate(plan, pair)
                .map(next -> mayVanish(plan, next))
                .orElseGet(() -> Plan.mayVanish(plan.route(pair)));
    }

    static boolean isInline(Route route) {
        return route instanceof Route.Same || route instanceof Route.Scalar || route instanceof Route.ToName;
    }

    static boolean takesProblems(Unit unit, Pair pair) {
        Route route = unit.plan.route(pair);
        boolean cannotFail = (route instanceof Route.Constants constants && !constants.refusesSome())
                || (route instanceof Route.Elements elements
                        && ElementsMethod.copy(unit, pair, elements).isPresent());
        return pair.isExported() || !cannotFail;
    }

    /** A method's result is primitive only where the method itself reports an absent source. */
    static Type resultOf(Plan plan, Pair pair) {
        return mayVanish(plan, pair) ? pair.target() : pair.target().boxed();
    }

    /** How this class calls the pair's method. A helper of its own is queued to be written. */
    static Snippet reference(Unit unit, Pair pair) {
        Declaration root = pair.root();
        if (root != null && pair.isExported()) {
            Name home = pair.scope().home();
            return home.equals(unit.name)
                    ? Snippet.of("$L", root.method())
                    : Snippet.of("$T.$L", Support.className(home), root.method());
        }
        String known = unit.knownMethod(pair);
        if (known != null) {
            return Snippet.of("$L", known);
        }
        String target = SourceNames.of(pair.target());
        String source = SourceNames.of(pair.source());
        List<String> names = source.equals(target)
                ? List.of("copy" + target)
                : unit.search.types().isScalar(pair.target())
                        ? List.of(Spelling.decapitalize(source) + "To" + target)
                        : List.of("to" + target, Spelling.decapitalize(source) + "To" + target);
        return Snippet.of(
                "$L",
                unit.method(
                        pair,
                        names,
                        weight(unit.plan.route(pair)),
                        name -> write(unit, pair, name, Modifier.PRIVATE).build()));
    }

    /** About how many values a route's method converts. */
    static int weight(Route route) {
        if (route instanceof Route.Structure structure) {
            return structure.assignments().size();
        }
        if (route instanceof Route.Constants constants) {
            return constants.targets().size();
        }
        return route instanceof Route.FromName names
                ? names.byFoldedName().size()
                : route instanceof Route.Chain chain
                        ? chain.steps().size()
                        : route instanceof Route.Leaves leaves ? leaves.leaves().size() : 1;
    }

    /** The pair's method. */
    static MethodSpec.Builder write(Unit unit, Pair pair, String name, Modifier... access) {
        Body body = new Body(unit);
        if (unit.graph.tracksIdentity(pair)) {
            visit(unit, pair, body);
        } else {
            work(unit, pair, body, false);
        }
        MethodSpec.Builder method = signature(unit, pair, name, access);
        return (takesProblems(unit, pair) ? reporting(method) : method)
                .addCode(body.build().block());
    }

    /** What tells one conversion's visits from those of all others. */
    static String visitKey(Unit unit, Pair pair) {
        Declaration root = pair.root();
        return root != null && pair.isExported()
                ? pair.scope().home().qualified() + "." + root.method()
                : unit.name.qualified() + "." + reference(unit, pair);
    }

    private static void visit(Unit unit, Pair pair, Body body) {
        TypeName visit = ParameterizedTypeName.get(Support.VISIT, unit.type(pair.target()));
        boolean early = StructureMethod.createsEarly(unit, pair);
        String worker = unit.method(
                List.of("new", pair),
                List.of("new" + SourceNames.of(pair.target())),
                weight(unit.plan.route(pair)),
                chosen -> {
                    Body work = new Body(unit);
                    work(unit, pair, work, true);
                    MethodSpec.Builder method = signature(unit, pair, chosen, Modifier.PRIVATE);
                    return reporting(early ? method.addParameter(visit, "visit") : method)
                            .addCode(work.build().block())
                            .build();
                });
        body.returnIf(Snippet.of("source == null"), Snippet.of("null"));
        body.comment("One result for each source object, so that shared objects stay shared and cycles end.");
        body.add("$T visit = problems.visits().of(source,$W$S)", visit, visitKey(unit, pair));
        body.add(
                "return visit.enter(at) ? visit.leave($L(source$L, $Lproblems, at)) : visit.result()",
                worker,
                Carried.of(unit, pair).arguments(),
                early ? "visit, " : "");
    }

    private static void work(Unit unit, Pair pair, Body body, boolean isPresent) {
        Route route = unit.plan.route(pair);
        Type result = resultOf(unit.plan, pair);
        Conversions conversions = new Conversions(unit, body, Snippet.of("at"));
        Expr source =
                Expr.variable("source", pair.source(), isPresent ? Expr.Presence.NEVER_NULL : Expr.Presence.MAYBE_NULL);
        Optional<Pair> delegate = delegate(unit.plan, pair);
        if (isInline(route) || delegate.isPresent()) {
            boolean required = result.nullness() == Nullness.NON_NULL;
            Expr value = delegate.map(next -> conversions.convert(next, source, required))
                    .orElseGet(() -> conversions.inline(pair, source, false));
            body.add("return $L", conversions.adapt(value, result).code());
            return;
        }
        if (route instanceof Route.Chain chain && !chain.steps().stream().allMatch(ChainMethod::speaksForItself)) {
            body.comment(Step.describe(pair.source(), chain.steps()).replace("→", "->"));
        }
        if (source.mayBeNull()) {
            absentIf(Snippet.of("source == null"), Plan.mayVanish(route) && pair.isRequired(), result, body);
        }
        Expr present = source.known(Expr.Presence.NEVER_NULL);
        switch (route) {
            case Route.Chain chain -> new ChainMethod(unit, pair, body).write(chain, present);
            case Route.Structure structure -> new StructureMethod(unit, pair, structure, pair.source(), body).write();
            case Route.Elements elements -> new ElementsMethod(unit, pair, elements, body).write();
            case Route.Whole whole -> whole(unit, whole.value(), present, result, body);
            default -> Choices.write(unit, pair, route, body);
        }
    }

    private static void whole(Unit unit, Value.Flowing value, Expr source, Type result, Body body) {
        List<Property> path = value.paths().findFirst().orElse(List.of());
        Conversions conversions = Conversions.at(unit, body, Property.wirePath(path));
        body.add("int mark = problems.mark()");
        Expr converted = conversions.adapt(new Values(unit, body, source).of(value, conversions), result);
        body.add("$T target = $L", unit.type(result), converted.code());
        if (path.stream().anyMatch(Property::isSensitive)) {
            body.add("problems.conceal(mark, $S)", Property.wirePath(path));
        }
        body.add("problems.nest(at, mark)");
        body.add("return target");
    }

    /** Returns from a method when its value is absent, which is a problem if it is required. */
    static void absentIf(Snippet condition, boolean required, Type result, Body body) {
        body.open("if ($L)", condition);
        if (required) {
            body.giveUp(result, "missing(at)");
        } else {
            body.add("return null");
        }
        body.close();
    }

    static MethodSpec.Builder signature(Unit unit, Pair pair, String name, Modifier... access) {
        return Carried.of(unit, pair)
                .declare(start(unit, name, pair.source(), resultOf(unit.plan, pair))
                        .addModifiers(access));
    }

    static MethodSpec.Builder start(Unit unit, String name, Type source, Type result) {
        return MethodSpec.methodBuilder(name).returns(unit.type(result)).addParameter(unit.type(source), "source");
    }

    /** A private static method of one source. */
    static MethodSpec.Builder declare(Unit unit, String name, Type source, Type result) {
        return start(unit, name, source, result).addModifiers(Modifier.PRIVATE, Modifier.STATIC);
    }

    static MethodSpec.Builder reporting(MethodSpec.Builder method) {
        return method.addParameter(Support.PROBLEMS, "problems").addParameter(String.class, "at");
    }
}
