package dev.coax.processor.search.rule;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.edge.Edge;
import dev.coax.processor.search.edge.Shortest;
import java.util.List;
import java.util.Optional;

/** A function between two scalars that says {@code always = true}. It precedes tier 2, or it could not trim text. */
final class AlwaysRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Type source = attempt.source();
        Type target = attempt.target();
        List<Edge.Function> always =
                attempt.search().scopes().always(attempt.pair().scope());
        if (always.isEmpty() || attempt.hints().mode().isVerbatim()) {
            return Optional.empty();
        }
        List<Step.Call> fitting = always.stream()
                .flatMap(function ->
                        function.applyTo(source, target, attempt.search().subtyping()).stream())
                .filter(call -> attempt.types().isScalar(target) && attempt.isFree(call.result(), target))
                .toList();
        List<Step.Call> exact = fitting.stream()
                .filter(call -> same(call.input(), source) && same(call.result(), target))
                .toList();
        // A function for wider numbers serves narrower ones, but is no reason to convert what needs no converting.
        List<Step.Call> best = exact.isEmpty() && !attempt.isFree(source, target) ? fitting : exact;
        List<Step.Call> total = best.stream().filter(call -> !call.isPartial()).toList();
        List<Step.Call> calls = total.isEmpty() ? best : total;
        if (calls.size() > 1) {
            return attempt.follow(new Shortest.Two(List.of(calls.getFirst()), List.of(calls.get(1))));
        }
        return calls.stream().findFirst().map(call -> new Route.Chain(List.of(call)));
    }

    private static boolean same(Type a, Type b) {
        return a.boxed().plain().equals(b.boxed().plain());
    }
}
