package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import dev.coax.processor.search.structure.Structures;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tier 7: the target is built from the source's properties. */
final class StructureRule implements Rule {
    @Override
    public Optional<Route> apply(Attempt attempt) {
        Type source = attempt.source();
        Type target = attempt.target();
        Types types = attempt.types();
        if (!types.isStructured(source) || !types.isStructured(target)) {
            boolean withMap = types.isStructured(source)
                    ? Dictionaries.isWritten(types, target)
                    : types.isStructured(target) && Dictionaries.isRead(types, source);
            return withMap ? asked(attempt) : Optional.empty();
        }
        boolean declared = attempt.pair().root() != null || attempt.hints().mode() == Hints.Mode.PAIRED;
        if (!declared
                && attempt.shapes().readable(source).size() == 1
                && attempt.creation(target).slots().size() == 1
                && !isRewrapped(attempt)) {
            String method = "to" + ((Type.Declared) target).name().simple();
            return attempt.fail(Failure.ofRoute(
                            Code.UNDECLARED_PAIR,
                            "No declared route",
                            "if they mean the same, add the goal `" + target + " " + method + "(" + source
                                    + " source);` or put @Coerces(to = " + ((Type.Declared) target).name()
                                    + ".class) on " + source + "; if not, add a @Coerces function")
                    .because("each wraps one value, so a copy could change its unit or meaning unnoticed"));
        }
        return asked(attempt);
    }

    // Box<A> to Box<B> converts what is inside. Id<A> to Id<B> would only relabel it.
    private static boolean isRewrapped(Attempt attempt) {
        Type held =
                attempt.shapes().readable(attempt.source()).getFirst().type().plain();
        return attempt.source().is(((Type.Declared) attempt.target()).name())
                && !held.equals(attempt.creation(attempt.target())
                        .slots()
                        .getFirst()
                        .type()
                        .plain());
    }

    /** The failure for a goal that would copy by name what a function converts, unless its annotations ask for that. */
    static Optional<Route> refuseToPassFunction(Attempt attempt) {
        Declaration root = attempt.pair().root();
        if (root == null || !root.fields().isEmpty() || attempt.hints().mode().updates()) {
            return Optional.empty();
        }
        Stream<Type> sources = attempt.search().bundles().isBundle(attempt.source())
                ? attempt.shapes().readable(attempt.source()).stream().map(p -> Wrapper.read(p.type()))
                : Stream.of(attempt.source());
        return sources.filter(
                        source -> attempt.types().isStructured(source) && !attempt.isFree(source, attempt.target()))
                .map(source -> attempt.search()
                        .chains()
                        .best(attempt.pair().nested(source, attempt.target(), Hints.NONE), other -> false)
                        .steps())
                .filter(steps -> steps.stream().anyMatch(Step.Call.class::isInstance))
                .findFirst()
                .flatMap(steps -> attempt.fail(Failure.of(
                                Code.AMBIGUOUS_ROUTE,
                                root + " would copy properties by name, although a function gives " + attempt.target(),
                                "call the function yourself, or say @Field(\".\") on " + root.method()
                                        + " to go by name")
                        .because(steps.stream().map(Step::how).collect(Collectors.joining(", then ")))));
    }

    /** Structure, whatever other route there may be. */
    static Optional<Route> asked(Attempt attempt) {
        Structures structures = new Structures(attempt);
        if (structures.creation(attempt.target()) instanceof Creation.Impossible impossible) {
            return attempt.fail(Failure.ofRoute(Code.CANNOT_BUILD, "No way to build the target", impossible.fix())
                    .because(impossible.reason()));
        }
        return Optional.of(structures.build());
    }
}
