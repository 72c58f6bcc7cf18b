package dev.coax.processor.search.rule;

import dev.coax.processor.model.Container;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import dev.coax.processor.search.scalar.ScalarOutcome;
import dev.coax.processor.search.scalar.Scalars;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A value in a map of {@code Object}s: its class picks the route, and a class that has none is a problem. */
final class LooseRule implements Rule {
    /** What parsers, drivers and people put into such maps. */
    private static final List<Class<?>> SCALARS = List.of(
            String.class,
            Integer.class,
            Long.class,
            Double.class,
            BigDecimal.class,
            java.math.BigInteger.class,
            Float.class,
            Short.class,
            Byte.class,
            Boolean.class,
            UUID.class,
            Instant.class,
            OffsetDateTime.class,
            java.time.ZonedDateTime.class,
            LocalDate.class,
            LocalDateTime.class,
            java.util.Date.class);

    @Override
    public Optional<Route> apply(Attempt attempt) {
        Type target = attempt.target();
        if (attempt.hints().mode() != Hints.Mode.LOOSE
                || !attempt.source().is(Object.class)
                || attempt.isFree(Type.OBJECT, target)) {
            return Optional.empty();
        }
        Pair pair = attempt.pair();
        Types types = attempt.types();
        Optional<Container> container = types.container(target);
        List<Pair> leaves = new ArrayList<>();
        boolean isTestable = container.isEmpty() ? target.parts().isEmpty() : types.isScalar(target);
        if (isTestable) {
            leaves.add(pair.nested(target.boxed(), target, Hints.NONE));
        }
        Hints strict = attempt.hints().withMode(Hints.Mode.SEARCH);
        SCALARS.stream()
                .map(scalar -> pair.nested(Type.declared(scalar), target, strict))
                .filter(leaf -> !leaf.source().equals(target.boxed().plain()) && converts(attempt, leaf))
                .forEach(leaves::add);
        if (container.filter(c -> !c.isMap()).isPresent()) {
            leaves.add(pair.nested(Type.declared(Collection.class, Type.Wildcard.ANY), target, attempt.hints()));
        } else if (container.isPresent() || !(attempt.creation(target) instanceof Creation.Impossible)) {
            leaves.add(pair.nested(Dictionaries.ANY, target, container.isPresent() ? attempt.hints() : strict));
        }
        return leaves.isEmpty() ? Optional.empty() : Optional.of(new Route.Leaves(List.copyOf(leaves)));
    }

    private static boolean converts(Attempt attempt, Pair leaf) {
        ScalarOptions options = leaf.hints().options();
        return Scalars.find(leaf.source(), leaf.target(), options) instanceof ScalarOutcome.Found
                || (options.isEmpty() && attempt.isFree(leaf.source(), leaf.target()))
                || (options.isEmpty()
                        && leaf.source().is(String.class)
                        && attempt.types().isEnum(leaf.target()))
                || !attempt.search().chains().best(leaf).isNone();
    }
}
