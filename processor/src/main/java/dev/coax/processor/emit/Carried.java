package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Supply;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * What a generated method is handed between its source and its problems.
 *
 * @param needsInstance whether it calls methods of the class that it is in
 */
record Carried(Unit unit, boolean links, List<Supply> supplies, boolean needsInstance) {
    static Carried of(Unit unit, Pair pair) {
        return new Carried(
                unit,
                unit.graph.needs(pair, Graph.Need.LINKS),
                unit.graph.supplies(Stream.of(pair)),
                needsInstance(unit, pair));
    }

    /** For an object that is put together inside a pair. */
    static Carried of(Unit unit, Route.Structure nested) {
        return new Carried(
                unit,
                nested.leaves().anyMatch(a -> a.value().asksLinks())
                        || nested.pairs().anyMatch(pair -> unit.graph.needs(pair, Graph.Need.LINKS)),
                unit.graph.supplies(nested, unit.name),
                nested.pairs().anyMatch(pair -> needsInstance(unit, pair))
                        || Graph.calls(nested).stream().anyMatch(call -> call.isOwnMethodOf(unit.name)));
    }

    private static boolean needsInstance(Unit unit, Pair pair) {
        return unit.graph.needs(pair, Graph.Need.INSTANCE)
                && pair.scope().home().equals(unit.name);
    }

    /** Adds the parameters, and makes the method static if it can be. */
    MethodSpec.Builder declare(MethodSpec.Builder method) {
        if (!needsInstance) {
            method.addModifiers(Modifier.STATIC);
        }
        if (links) {
            method.addParameter(Support.LINKS, "links");
        }
        supplies.forEach(supply -> method.addParameter(unit.type(supply.type()), unit.supply(supply)));
        return method;
    }

    /** The arguments, each after a comma. */
    String arguments() {
        StringBuilder text = new StringBuilder(links ? ", links" : "");
        supplies.forEach(supply -> text.append(", ").append(unit.supply(supply)));
        return text.toString();
    }
}
