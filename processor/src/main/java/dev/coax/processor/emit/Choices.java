package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the routes that choose among cases: an enum's constants, or a sealed type's leaves. */
final class Choices {
    /** A switch on text takes about 35 of a method's 65,535 bytes for each case. */
    private static final int MOST_CASES = 500;

    private Choices() {}

    static void write(Unit unit, Pair pair, Route route, Body body) {
        if (route instanceof Route.Leaves leaves) {
            leaves(unit, pair, leaves, body);
        } else {
            Snippet choice = route instanceof Route.FromName names
                    ? byExactName(unit, pair, names, body)
                    : byConstant(unit, pair, (Route.Constants) route, body);
            body.raw(Snippet.of("return $L;\n", choice));
        }
    }

    private static Snippet byConstant(Unit unit, Pair pair, Route.Constants route, Body body) {
        Map<String, Snippet> cases = new LinkedHashMap<>();
        route.targets().forEach((from, to) -> cases.put(from, constant(unit, pair, to)));
        Snippet rest = route.refusesSome()
                ? Snippet.of("$L.add(at, source, $S)", body.problems(), "has no counterpart in " + pair.target())
                : null;
        if (cases.isEmpty()) {
            return rest == null ? Snippet.of("null") : rest;
        }
        // The compiler fills the tables of all a class's switches on enums in one method.
        if (unit.hasRoomForCases(cases.size())) {
            return choice(Snippet.of("source"), "$L", cases, rest);
        }
        Snippet last =
                rest == null ? Snippet.of("throw new $T(source.name())", IncompatibleClassChangeError.class) : rest;
        return byItsName(unit, pair, List.copyOf(cases.entrySet()), last);
    }

    private static Snippet byItsName(Unit unit, Pair pair, List<Map.Entry<String, Snippet>> all, Snippet last) {
        Map<String, Snippet> cases = new LinkedHashMap<>();
        all.stream().limit(MOST_CASES).forEach(entry -> cases.put(entry.getKey(), entry.getValue()));
        Snippet otherwise = all.size() <= MOST_CASES
                ? last
                : more(
                        unit,
                        pair,
                        all.size(),
                        body -> byItsName(unit, pair, all.subList(MOST_CASES, all.size()), last));
        return choice(Snippet.of("source.name()"), "$S", cases, otherwise);
    }

    /** The call of a method for the cases that do not fit into this one. */
    private static Snippet more(Unit unit, Pair pair, int position, Function<Body, Snippet> rest) {
        return handOver(unit, pair, position, "more" + SourceNames.of(pair.target()), MOST_CASES, rest);
    }

    private static Snippet handOver(
            Unit unit, Pair pair, int position, String suggestion, int cases, Function<Body, Snippet> rest) {
        boolean reports = Helpers.takesProblems(unit, pair);
        String name = unit.method(List.of(pair, position), List.of(suggestion), cases, chosen -> {
            MethodSpec.Builder method = Helpers.declare(unit, chosen, pair.source(), pair.target());
            return (reports ? Helpers.reporting(method) : method)
                    .addCode(Snippet.of("return $L;\n", rest.apply(new Body(unit)))
                            .block())
                    .build();
        });
        return Snippet.of(reports ? "$L(source, problems, at)" : "$L(source)", name);
    }

    /** Most text is spelled as declared, and folding it would cost more than all the rest of a plain copy. */
    private static Snippet byExactName(Unit unit, Pair pair, Route.FromName names, Body body) {
        Map<String, Snippet> cases = new LinkedHashMap<>();
        names.byFoldedName()
                .values()
                .forEach(alike -> alike.forEach((name, constant) -> cases.put(name, constant(unit, pair, constant))));
        if (cases.isEmpty() || cases.size() > MOST_CASES) {
            return byName(unit, pair, names, 0, body);
        }
        String suggestion = "to" + SourceNames.of(pair.target()) + "InAnySpelling";
        Snippet otherwise =
                handOver(unit, pair, 0, suggestion, cases.size(), inner -> byName(unit, pair, names, 0, inner));
        return choice(Snippet.of("source"), "$S", cases, otherwise);
    }

    private static Snippet byName(Unit unit, Pair pair, Route.FromName names, int from, Body body) {
        List<String> all = names.byFoldedName().values().stream()
                .flatMap(alike -> alike.keySet().stream())
                .toList();
        Snippet unknown = names.fallback() != null
                ? constant(unit, pair, names.fallback())
                : Snippet.of("$L.add(at, source,$W$S)", body.problems(), "is not one of " + Spelling.list(all));
        Map<String, Snippet> cases = new LinkedHashMap<>();
        names.byFoldedName().entrySet().stream().skip(from).limit(MOST_CASES).forEach(alike -> {
            Map<String, Snippet> exact = new LinkedHashMap<>();
            alike.getValue().forEach((name, constant) -> exact.put(name, constant(unit, pair, constant)));
            cases.put(
                    alike.getKey(),
                    exact.size() == 1
                            ? exact.values().iterator().next()
                            : choice(Snippet.of("source.strip()"), "$S", exact, unknown));
        });
        int next = from + MOST_CASES;
        Snippet otherwise = next >= names.byFoldedName().size()
                ? unknown
                : more(unit, pair, next, inner -> byName(unit, pair, names, next, inner));
        return all.isEmpty() ? unknown : choice(Snippet.of("$T.fold(source)", Support.NAMES), "$S", cases, otherwise);
    }

    private static Snippet constant(Unit unit, Pair pair, String name) {
        return pair.target().is(String.class)
                ? Snippet.of("$S", name)
                : Snippet.of("$T.$L", unit.type(pair.target()), name);
    }

    private static Snippet choice(Snippet on, String label, Map<String, Snippet> cases, @Nullable Snippet otherwise) {
        Snippet.Builder code = new Snippet.Builder().add("switch ($L) {\n", on).add("$>");
        cases.forEach((key, value) -> code.add("case " + label + " -> $L;\n", key, value));
        if (otherwise != null) {
            code.add("default -> $L;\n", otherwise);
        }
        return code.add("$<}").build();
    }

    private static void leaves(Unit unit, Pair pair, Route.Leaves route, Body body) {
        Conversions conversions = new Conversions(unit, body, Snippet.of("at"));
        for (Pair leaf : route.leaves()) {
            boolean isRest = leaf.source().plain().equals(pair.source().plain());
            String name = isRest ? "source" : body.name(SourceNames.of(leaf.source()));
            if (!isRest) {
                body.open("if (source instanceof $T $L)", unit.type(leaf.source()), name);
            }
            Expr value = conversions.convert(
                    leaf, Expr.variable(name, leaf.source(), Expr.Presence.NEVER_NULL), pair.isRequired());
            body.add("return $L", conversions.adapt(value, pair.target()).code());
            if (isRest) {
                return;
            }
            body.close();
        }
        body.giveUp(
                pair.target(),
                "add(at, source, $S)",
                pair.source().is(Object.class)
                        ? "is of a class that does not convert to " + pair.target()
                        : "is of a subtype that is newer than this converter");
    }
}
