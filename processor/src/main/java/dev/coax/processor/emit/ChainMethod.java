package dev.coax.processor.emit;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a chain: one statement a step, stopping at the first that gives nothing. */
final class ChainMethod {
    private final Unit unit;
    private final Pair pair;
    private final Body body;
    private final Conversions conversions;

    ChainMethod(Unit unit, Pair pair, Body body) {
        this.unit = unit;
        this.pair = pair;
        this.body = body;
        this.conversions = new Conversions(unit, body, Snippet.of("at"));
    }

    /** Whether a step is plumbing that a comment would only repeat. */
    static boolean speaksForItself(Step step) {
        return step instanceof Step.Follow
                || step instanceof Step.Library
                || (step instanceof Step.Convert && step.how().isEmpty());
    }

    void write(Route.Chain chain, Expr source) {
        List<Step> steps = chain.steps();
        boolean mayThrow = chain.members().findAny().isPresent()
                || steps.stream().anyMatch(step -> step instanceof Step.Part || step instanceof Step.Library);
        String read = steps.stream()
                .filter(Step.Read.class::isInstance)
                .map(Step::how)
                .collect(Collectors.joining("."));
        if (!read.isEmpty()) {
            body.add("at = $T.join(at, $S)", Support.PROBLEMS, read);
        }
        if (mayThrow) {
            body.open("try");
        }
        Libraries.keepNil(unit, body, steps.getLast());
        Expr value = source;
        for (int i = 0; i < steps.size(); i++) {
            if (i > 0 && steps.get(i) instanceof Step.Library) {
                value = conversions.adapt(value, steps.get(i - 1).result());
            }
            value = take(steps.get(i), value, new Provenance(unit, pair, steps.subList(0, i)), i == steps.size() - 1);
        }
        body.add("return $L", conversions.adapt(value, pair.target()).code());
        if (mayThrow) {
            body.catching(chain.members());
            body.threw(
                    pair.target(),
                    Stream.concat(Stream.of(pair.source()), steps.stream().map(Step::result))
                            .anyMatch(unit.shapes()::holdsSensitive));
            body.close();
        }
    }

    /** Takes a step, and gives a value that is not null, or that the method may return as it is. */
    private Expr take(Step step, Expr input, Provenance provenance, boolean isLast) {
        String name = SourceNames.of(step.result());
        body.workingOn(name);
        if (step instanceof Step.Cast cast) {
            String narrowed = body.name(name);
            missIf(
                    Snippet.of("!($L instanceof $T $L)", input.operand(), unit.type(cast.result()), narrowed),
                    "is not of type " + cast.result());
            return Expr.variable(narrowed, cast.result(), Expr.Presence.NEVER_NULL);
        }
        // The step is tried on the side first, to learn whether it can record a problem.
        Body trial = new Body(unit);
        Expr tried = new ChainMethod(unit, pair, trial).apply(step, input);
        boolean partial = step.isPartial()
                || (step instanceof Step.Convert convert
                        && convert.pair().mayBeAbsent()
                        && unit.plan.partialStep(convert.pair()).isPresent());
        boolean mayVanish = tried.presence() == Expr.Presence.MAYBE_NULL;
        boolean canFail = trial.problemUses() > 0;
        boolean amends = canFail && provenance.matters();
        if (isLast && !amends && (!mayVanish || pair.mayBeAbsent() || (!partial && !pair.isRequired()))) {
            return apply(step, input);
        }
        String mark = canFail ? body.name("before") : "";
        if (!mark.isEmpty()) {
            body.add("int $L = $L.mark()", mark, body.problems());
        }
        Expr value = body.local(step instanceof Step.Read read ? read.property().name() : name, apply(step, input));
        if (!mark.isEmpty()) {
            body.open("if ($L.since($L))", body.problems(), mark);
            provenance.amend(mark, body);
            body.add("return $L", Expr.placeholder(pair.target()));
            body.close();
        }
        Snippet isNull = Snippet.of("$L == null", value.code());
        if (mayVanish && partial) {
            missIf(isNull, "is not accepted by " + step.how());
        } else if (mayVanish) {
            Helpers.absentIf(isNull, pair.isRequired(), pair.target(), body);
        }
        return value.known(Expr.Presence.NEVER_NULL);
    }

    private void missIf(Snippet condition, String reason) {
        body.open("if ($L)", condition);
        if (pair.mayBeAbsent()) {
            body.add("return null");
        } else {
            body.giveUp(pair.target(), "add(at, source, $S)", reason);
        }
        body.close();
    }

    private Expr apply(Step step, Expr input) {
        return switch (step) {
            case Step.Convert convert ->
                conversions.convert(convert.pair(), input, convert.pair().isRequired());
            case Step.Read read -> {
                Expr value = Values.get(unit, input, read.property());
                yield Wrappers.unwrap(new Signs(unit, body, conversions).read(value, read.property(), null, null));
            }
            case Step.Library library -> Libraries.apply(unit, body, library, input);
            case Step.Part part ->
                Expr.call(
                        Type.STRING,
                        Expr.Presence.NEVER_NULL,
                        "$T.split($L, $L).get($L)",
                        Support.IDS,
                        input.code(),
                        part.count(),
                        part.index());
            case Step.Follow follow -> {
                String method = follow.toObject()
                        ? (follow.many() ? "resolveAll" : "resolve")
                        : (follow.many() ? "idsOf" : "idOf");
                Expr followed = Expr.call(
                        follow.result(),
                        follow.many() ? Expr.Presence.NULL_IF_FAILED : Expr.Presence.MAYBE_NULL,
                        "$T.$L(links, $T.class, $L, $L)",
                        Support.LINKING,
                        method,
                        unit.className(follow.type()),
                        input.code(),
                        conversions.reporting());
                yield follow.toObject() && follow.many() ? conversions.linked(followed, pair.target()) : followed;
            }
            case Step.Call call -> Wrappers.unwrap(Calls.function(unit, conversions, call, input));
            case Step.Cast _ -> throw new IllegalArgumentException("A cast is written as a test, not as a value");
        };
    }
}
