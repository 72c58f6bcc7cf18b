package dev.coax.processor.search;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the {@code @Factory} that makes a type, if one does. */
public final class Factories {
    private Factories() {}

    /** By the one factory in scope that fits best, or else by the type's own. */
    static Optional<Creation> find(Attempt attempt, Type.Declared type) {
        List<Member> inScope =
                attempt.search().scopes().factories(attempt.pair().scope());
        List<Member> own = attempt.search().declarations().factories(type.name(), false);
        if (inScope.isEmpty() && own.isEmpty()) {
            return Optional.empty();
        }
        Type.Declared wanted = type.with(Nullness.UNSPECIFIED).map(Type::bound);
        Comparator<Member> order = Comparator.comparing(
                        (Member factory) -> !factory.type().is(type.name()))
                .thenComparing(factory -> factory.values().stream().noneMatch(p -> takesSource(attempt, p.type())))
                .thenComparing(factory -> factory.owner().equals(type.name()));
        List<Member> fitting = Stream.concat(inScope.stream(), own.stream())
                .distinct()
                .flatMap(factory -> bound(attempt, factory, wanted).stream())
                .filter(factory -> factory.values().stream().noneMatch(p -> isAnotherSource(attempt, p, factory)))
                .sorted(order.thenComparing(factory -> factory.owner().qualified() + factory.signature()))
                .toList();
        if (fitting.isEmpty()) {
            return Optional.empty();
        }
        Member best = fitting.getFirst();
        if (fitting.size() > 1 && order.compare(best, fitting.get(1)) == 0) {
            return Optional.of(new Creation.Impossible(
                    "two factories fit equally: " + best + " and " + fitting.get(1),
                    "remove @Factory from one, or its class from uses"));
        }
        String packageName = attempt.pair().scope().packageName();
        boolean isVisible = best.isAccessibleFrom(packageName)
                && Stream.of(best.type(), Type.declared(best.owner()))
                        .allMatch(t -> attempt.types().hiddenIn(t, packageName).isEmpty());
        return Optional.of(
                isVisible
                        ? attempt.shapes().creation((Type.Declared) best.type(), best)
                        : new Creation.Impossible(
                                best + " is not accessible from package '" + packageName + "'",
                                "make it and its class public"));
    }

    /** Whether a factory's parameter of this type can be given the source itself. */
    public static boolean takesSource(Attempt attempt, Type parameter) {
        return !parameter.is(Object.class) && attempt.isFree(attempt.source(), parameter);
    }

    // A factory for a subtype serves only a type that cannot be made itself.
    private static Optional<Member> bound(Attempt attempt, Member factory, Type.Declared wanted) {
        Map<String, Type> bindings = new HashMap<>();
        attempt.search().subtyping().bind(factory.type(), wanted, bindings);
        Type result = factory.type().substitute(bindings);
        if (!attempt.isFree(result, wanted)
                || !attempt.search().subtyping().satisfies(factory.typeParameters(), bindings)
                || !(result.is(wanted.name())
                        || attempt.types().info(wanted.name()).isAbstract())) {
            return Optional.empty();
        }
        List<Member.Parameter> parameters = factory.parameters().stream()
                .map(p -> new Member.Parameter(p.name(), p.type().substitute(bindings), p.marks(), p.site()))
                .toList();
        return Optional.of(factory.with(result, parameters, factory.marks()));
    }

    // create(CarDto dto) is no way to make a Car from a CarRow, whereas of(Money price) is.
    private static boolean isAnotherSource(Attempt attempt, Member.Parameter parameter, Member factory) {
        return !factory.type().is(factory.owner())
                && attempt.types().isStructured(parameter.type())
                && !takesSource(attempt, parameter.type())
                && Stream.of(factory.type(), attempt.source())
                        .allMatch(type -> Spelling.matching(
                                        parameter.name(), attempt.shapes().readable(type), Property::name)
                                .isEmpty());
    }
}
