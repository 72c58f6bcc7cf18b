package dev.coax.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Supply;
import java.util.List;
import javax.lang.model.element.Modifier;

/** What a generated method is handed between its source and its problems. */
record Carried(Unit unit, boolean links, List<Supply> supplies) {
    static Carried of(Unit unit, Pair pair) {
        return new Carried(unit, unit.graph.needs(pair, Graph.Need.LINKS), unit.graph.supplies(pair));
    }

    /** For a part of a pair's work: an object that is put together inside it, or some of its properties. */
    static Carried of(Unit unit, Route.Structure part) {
        boolean links = part.leaves().anyMatch(a -> a.value().asksLinks())
                || part.pairs().anyMatch(pair -> unit.graph.needs(pair, Graph.Need.LINKS));
        return new Carried(unit, links, unit.graph.supplies(part));
    }

    /** Adds the parameters, which leave the method no need of an instance. */
    MethodSpec.Builder declare(MethodSpec.Builder method) {
        if (links) {
            method.addParameter(Support.LINKS, "links");
        }
        for (Supply supply : supplies) {
            method.addParameter(unit.type(supply.type()), unit.supply(supply));
        }
        return method.addModifiers(Modifier.STATIC);
    }

    /** The arguments, each after a comma. */
    String arguments() {
        StringBuilder text = new StringBuilder(links ? ", links" : "");
        for (Supply supply : supplies) {
            text.append(", ").append(unit.supply(supply));
        }
        return text.toString();
    }
}
