package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.search.Attempt;
import java.util.List;

/** Says what was tried for a pair that no rule decides. */
final class NoRoute {
    private NoRoute() {}

    static Failure of(Attempt attempt) {
        Type source = attempt.source();
        Type target = attempt.target();
        Types types = attempt.types();
        boolean betweenScalars = types.isScalar(source) && types.isScalar(target);
        String function = (betweenScalars ? "@Coerces(always = true)" : "@Coerces") + " function from " + source
                + " to " + target;
        Failure failure =
                Failure.ofRoute(Code.NO_ROUTE, "No route", "add a " + function).withOption("via = …");
        if (betweenScalars) {
            return failure.because("no built-in conversion joins them, and none goes through a third type");
        }
        failure = failure.because("no chain of declared edges joins them");
        Type own = types.isScalar(source) ? target : source;
        List<String> near = Types.classesIn(own)
                .limit(1)
                .flatMap(name -> attempt.search().declarations().edges(name).stream())
                .filter(edge -> types.isScalar(edge.source()) || types.isScalar(edge.result()))
                .map(edge -> edge.source() + " → " + edge.result())
                .sorted()
                .toList();
        if (!near.isEmpty()) {
            return failure.because(
                    own + " has " + Spelling.list(near) + ", but a scalar is not narrowed or converted beside an edge");
        }
        Declaration root = attempt.pair().root();
        if (root != null && root.isGoal() && types.isStructured(source) && types.isScalar(target)) {
            return failure.because("a scalar result needs a property named '" + root.method() + "' that has its type")
                    .withOption("value = \"path.to.property\"");
        }
        if (types.isContainer(source) != types.isContainer(target)) {
            return failure.because("one is a collection, and the other a single value");
        }
        Type flat = types.isStructured(target) ? source : target;
        return failure.because(flat + " has no properties, so structure does not apply");
    }
}
