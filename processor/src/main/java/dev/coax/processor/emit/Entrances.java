package dev.coax.processor.emit;

import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Graph;
import java.util.function.Function;

/** Writes the body of a method that users call: it starts with no problems, and ends with a result or all of them. */
final class Entrances {
    private Entrances() {}

    /**
     * The statements that return an expression.
     *
     * @param onePass whether the expression must not be evaluated twice
     */
    static Snippet returning(Unit unit, boolean onePass, Function<Body, Expr> expression) {
        Body work = new Body(unit);
        Expr result = expression.apply(work);
        Body body = new Body(unit);
        if (work.problemUses() == 0) {
            body.raw(work.build());
            body.add("return $L", result.code());
            return body.build();
        }
        if (!onePass) {
            Body first = Body.expectingNoProblems(unit);
            Expr copy = expression.apply(first);
            body.open("try");
            body.raw(first.build());
            body.add("return $L", copy.code());
            body.catching(Support.COERCION_EXCEPTION);
            body.comment("Only a conversion that fails pays for gathering its problems.");
        }
        body.add("$1T problems = new $1T()", Support.PROBLEMS);
        // A generic call around the result would say this in one line, but javac takes far longer over it.
        Expr known = work.local("result", result);
        body.raw(work.build());
        body.add("problems.check()");
        body.add("return $L", known.code());
        if (!onePass) {
            body.close();
        }
        return body.build();
    }

    static Snippet of(Unit unit, Flow flow) {
        Expr source = Expr.variable("source", flow.source(), Expr.Presence.MAYBE_NULL);
        boolean onePass = flow.pairs().anyMatch(pair -> unit.graph.needs(pair, Graph.Need.ONE_PASS));
        return returning(unit, onePass, body -> Conversions.at(unit, body, "").flow(flow, source));
    }

    /** The body of a method whose conversion failed the build. It only keeps its callers from failing too. */
    static Snippet unfinished() {
        return Snippet.of("throw new $T($S);\n", AssertionError.class, "Coax reported an error for this class");
    }
}
