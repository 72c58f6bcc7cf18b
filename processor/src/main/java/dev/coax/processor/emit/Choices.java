package dev.coax.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the routes that choose among cases: an enum's constants, or a sealed type's leaves. */
final class Choices {
    private Choices() {}

    static void write(Unit unit, Pair pair, Route route, Body body) {
        if (route instanceof Route.Leaves leaves) {
            leaves(unit, pair, leaves, body);
        } else if (route instanceof Route.FromName names) {
            body.raw(CodeBlock.of("return $L;\n", byName(unit, pair, names, body)));
        } else {
            Route.Constants constants = (Route.Constants) route;
            Map<String, CodeBlock> cases = new LinkedHashMap<>();
            constants.targets().forEach((from, to) -> cases.put(from, constant(unit, pair, to)));
            CodeBlock rest = constants.refusesSome()
                    ? CodeBlock.of("$L.add(at, source, $S)", body.problems(), "has no counterpart in " + pair.target())
                    : null;
            body.raw(CodeBlock.of(
                    "return $L;\n",
                    cases.isEmpty()
                            ? Objects.requireNonNullElse(rest, "null")
                            : choice(CodeBlock.of("source"), "$L", cases, rest)));
        }
    }

    private static CodeBlock byName(Unit unit, Pair pair, Route.FromName names, Body body) {
        List<String> all = names.byFoldedName().values().stream()
                .flatMap(alike -> alike.keySet().stream())
                .toList();
        CodeBlock otherwise = names.fallback() != null
                ? constant(unit, pair, names.fallback())
                : CodeBlock.of("$L.add(at, source,$W$S)", body.problems(), "is not one of " + Spelling.list(all));
        Map<String, CodeBlock> cases = new LinkedHashMap<>();
        names.byFoldedName().forEach((folded, constants) -> {
            Map<String, CodeBlock> exact = new LinkedHashMap<>();
            constants.forEach((name, constant) -> exact.put(name, constant(unit, pair, constant)));
            cases.put(
                    folded,
                    constants.size() == 1
                            ? exact.values().iterator().next()
                            : choice(CodeBlock.of("source.strip()"), "$S", exact, otherwise));
        });
        return all.isEmpty()
                ? otherwise
                : choice(CodeBlock.of("$T.fold(source)", Support.scalar("Names")), "$S", cases, otherwise);
    }

    private static CodeBlock constant(Unit unit, Pair pair, String name) {
        return pair.target().is(String.class)
                ? CodeBlock.of("$S", name)
                : CodeBlock.of("$T.$L", unit.type(pair.target()), name);
    }

    private static CodeBlock choice(
            CodeBlock on, String label, Map<String, CodeBlock> cases, @Nullable CodeBlock otherwise) {
        CodeBlock.Builder code = CodeBlock.builder().add("switch ($L) {\n", on).indent();
        cases.forEach((key, value) -> code.add("case " + label + " -> $L;\n", key, value));
        if (otherwise != null) {
            code.add("default -> $L;\n", otherwise);
        }
        return code.unindent().add("}").build();
    }

    private static void leaves(Unit unit, Pair pair, Route.Leaves route, Body body) {
        Conversions conversions = new Conversions(unit, body, CodeBlock.of("at"));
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
