package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.edge.Declarations;
import dev.coax.processor.search.edge.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tier 1, for {@code via}: the named function, with whatever conversions its two ends need. */
final class ViaRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Hints.Via via = attempt.hints().via();
        if (via == null) {
            return Optional.empty();
        }
        List<Edge.Function> named = named(attempt, via);
        List<Step.Call> fitting = named.stream()
                .flatMap(f -> f
                        .applyTo(
                                attempt.source(),
                                attempt.target(),
                                attempt.search().subtyping())
                        .stream())
                .toList();
        fitting = prefer(fitting, call -> attempt.isFree(call.result(), attempt.target()));
        fitting = prefer(
                fitting,
                call -> call.input()
                        .boxed()
                        .plain()
                        .equals(attempt.source().boxed().plain()));
        if (fitting.size() > 1) {
            return fail(
                    attempt,
                    "Several functions named '" + via.name() + "' fit",
                    fitting.stream().map(Step.Call::function),
                    "rename one, or write the name as \"Class." + via.name() + "\"");
        }
        if (fitting.size() == 1) {
            return Optional.of(around(attempt, fitting.getFirst()));
        }
        Optional<Pair> goal = attempt.search().scopes().goalsFrom(attempt.pair().scope(), attempt.source()).stream()
                .filter(g -> ("." + g).endsWith("." + via.name())
                        && !g.withoutFields().equals(attempt.pair().root()))
                .filter(g -> attempt.isFree(Wrapper.written(g.target()), attempt.target()))
                .findFirst()
                .map(g -> ResultFieldRule.rootPair(
                        g, attempt.search().scopes().calling(g, attempt.pair().scope())));
        Optional<Route> other = goal.<Route>map(Route.Chain::to).or(() -> new ContainerRule().apply(attempt));
        if (other.isPresent()) {
            return other;
        }
        if (named.isEmpty()) {
            return fail(
                    attempt,
                    "No function named '" + via.name() + "' is in scope",
                    Stream.empty(),
                    "declare it with one argument that is not an Optional: static in one of the two types, or in a class listed in uses");
        }

        Edge.Function only = named.getFirst();
        return named.size() == 1 && only.variables().isEmpty()
                ? Optional.of(around(
                        attempt,
                        new Step.Call(
                                only.member(), only.source(), only.member().type(), only.provider())))
                : fail(
                        attempt,
                        "No function named '" + via.name() + "' takes " + attempt.source(),
                        named.stream().map(Edge.Function::member),
                        "add one that does");
    }

    private static List<Edge.Function> named(Attempt attempt, Hints.Via via) {
        int dot = via.name().lastIndexOf('.');
        String method = via.name().substring(dot + 1);
        String suffix = "." + via.name().substring(0, Math.max(dot, 0));
        Stream<Name> near = Stream.concat(
                        via.places().stream(),
                        Stream.of(attempt.source(), attempt.target()).flatMap(Types::classesIn))
                .flatMap(name -> attempt.types().lineage(name).stream());
        Declarations declarations = attempt.search().declarations();
        Scope scope = attempt.pair().scope();
        Predicate<Name> isMeant = name -> dot < 0 ? !name.isJdk() : ("." + name.qualified()).endsWith(suffix);
        Predicate<Member> hasName =
                member -> member.kind() == Member.Kind.METHOD && member.name().equals(method);
        List<Edge.Function> all = Stream.concat(
                        Stream.concat(attempt.search().scopes().classes(scope).stream(), near)
                                .distinct()
                                .filter(isMeant)
                                .flatMap(name -> declarations.functions(name, hasName)),
                        scope.providers().stream()
                                .filter(isMeant)
                                .flatMap(name -> declarations.instanceFunctions(name, hasName)))
                // An accessor of the target, or of an enclosing type, may share the name.
                .filter(function -> dot >= 0 || !function.member().isInstanceFunction(0) || takes(attempt, function))
                .sorted(Edge.ORDER)
                .toList();
        // An accessor of the enclosing type may share the name, and so may a method that this one overrides.
        return prefer(
                        all,
                        function -> !function.member().isInstanceFunction(0)
                                || attempt.isFree(attempt.source(), function.source()))
                .stream()
                .filter(function -> all.stream().noneMatch(other -> hides(attempt, other, function)))
                .toList();
    }

    private static boolean takes(Attempt attempt, Edge.Function function) {
        return attempt.types().isContainer(attempt.source())
                || function.applyTo(
                                attempt.source(),
                                attempt.target(),
                                attempt.search().subtyping())
                        .isPresent();
    }

    private static boolean hides(Attempt attempt, Edge.Function lower, Edge.Function upper) {
        Member a = lower.member();
        Member b = upper.member();
        return !a.owner().equals(b.owner())
                && a.signature().equals(b.signature())
                && attempt.isFree(attempt.source(), lower.source())
                && attempt.types().lineage(a.owner()).contains(b.owner());
    }

    private static <T> List<T> prefer(List<T> all, Predicate<T> better) {
        List<T> best = all.stream().filter(better).toList();
        return best.isEmpty() ? all : best;
    }

    // A format or a zone goes to the end that needs converting, or else to the result.
    private static Route around(Attempt attempt, Step.Call call) {
        Pair pair = attempt.pair();
        Hints rest = pair.hints().withVia(null);
        List<Step> steps = new ArrayList<>();
        if (!attempt.isFree(pair.source(), call.input())) {
            steps.add(new Step.Convert(
                    end(pair, pair.source(), call.input().boxed().unmarked(), rest)));
            rest = rest.withOptions(ScalarOptions.NONE);
        }
        steps.add(call);
        if (!attempt.isFree(call.result(), pair.target()) || !rest.options().isEmpty()) {
            steps.add(new Step.Convert(end(pair, call.result(), pair.target(), rest)));
        }
        return attempt.chain(steps);
    }

    // An end with the goal's own types is still its root, or it would call the goal again.
    private static Pair end(Pair pair, Type from, Type to, Hints hints) {
        boolean same = from.boxed().plain().equals(pair.source().boxed().plain())
                && to.boxed().plain().equals(pair.target().boxed().plain());
        return new Pair(pair.scope(), from, to, hints, same ? pair.root() : null);
    }

    private static Optional<Route> fail(Attempt attempt, String headline, Stream<Member> candidates, String fix) {
        return attempt.fail(Failure.of(Code.BAD_VIA, headline, fix)
                .because(candidates
                        .map(m -> "found " + m.owner() + "." + m.signature())
                        .toArray(String[]::new))
                .at(attempt.hints().site()));
    }
}
