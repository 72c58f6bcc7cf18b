package dev.coax.processor.search.rule;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Builtin;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.search.Attempt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/** Guava's immutable collections, as copies of the JDK's. They hold no nulls, so their elements are required. */
final class GuavaCollections {
    private GuavaCollections() {}

    static Optional<Route> route(Attempt attempt) {
        if (!(attempt.target() instanceof Type.Declared target)
                || !target.name().packageName().equals(Types.GUAVA)) {
            return Optional.empty();
        }
        String name = target.name().nested();
        Class<?> counterpart = switch (name) {
            case "ImmutableList", "ImmutableCollection", "ImmutableMultiset" -> List.class;
            case "ImmutableSet" -> Set.class;
            case "ImmutableSortedSet" -> SortedSet.class;
            case "ImmutableMap", "ImmutableBiMap" -> Map.class;
            case "ImmutableSortedMap" -> SortedMap.class;
            default -> null;
        };
        if (counterpart == null) {
            return Optional.empty();
        }
        Type[] arguments = target.arguments().stream()
                .map(argument -> argument.bound().with(Nullness.NON_NULL))
                .toArray(Type[]::new);
        Type.Declared made = name.equals("ImmutableCollection")
                ? Type.declared(new Name(Types.GUAVA, "ImmutableList"), arguments)
                : Type.declared(target.name(), arguments);
        Type filled = Type.declared(counterpart, arguments);
        return Optional.of(new Route.Chain(List.of(
                new Step.Convert(attempt.pair().nested(attempt.source(), filled, attempt.hints())),
                new Step.Library(Builtin.IMMUTABLE_COPY, made, name.contains("Sorted") ? "copyOfSorted" : "copyOf"))));
    }
}
