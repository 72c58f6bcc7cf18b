package dev.coax.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import java.util.Map;

/** Writes the routes that choose among cases: an enum's constants, or a sealed type's leaves. */
final class Choices {
    private Choices() {}

    static void write(Unit unit, Pair pair, Route route, Body body) {
        if (route instanceof Route.Leaves leaves) {
            leaves(unit, pair, leaves, body);
        } else if (route instanceof Route.FromName names) {
            CodeBlock name = names.exact()
                    ? CodeBlock.of("source.strip()")
                    : CodeBlock.of("$T.fold(source)", Support.scalar("Names"));
            CodeBlock otherwise = CodeBlock.of(
                    "default -> $L.add(at, source,$W$S);\n",
                    body.problems(),
                    "is not one of " + Spelling.list(names.bySpelling().values()));
            choose(unit, pair, name, "$S", names.bySpelling(), otherwise, body);
        } else {
            Map<String, String> targets = ((Route.Constants) route).targets();
            choose(
                    unit,
                    pair,
                    CodeBlock.of("source"),
                    "$L",
                    targets,
                    CodeBlock.of(targets.isEmpty() ? "default -> null;\n" : ""),
                    body);
        }
    }

    private static void choose(
            Unit unit,
            Pair pair,
            CodeBlock on,
            String label,
            Map<String, String> cases,
            CodeBlock otherwise,
            Body body) {
        CodeBlock.Builder code =
                CodeBlock.builder().add("return switch ($L) {\n", on).indent();
        cases.forEach(
                (key, constant) -> code.add("case " + label + " -> $T.$L;\n", key, unit.type(pair.target()), constant));
        body.raw(code.add(otherwise).unindent().add("};\n").build());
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
        body.giveUp(pair.target(), "add(at, source, $S)", "is of a subtype that is newer than this converter");
    }
}
