package dev.coax.processor.search;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Route;
import dev.coax.runtime.scalar.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tier 5, for enums: by name, to another enum or to and from text. */
final class EnumRule implements Rule {
    /** The constant with exactly this name, or else the only one that differs in case and separators. */
    static Optional<String> named(String name, List<String> constants) {
        List<String> alike = constants.stream()
                .filter(c -> Names.fold(c).equals(Names.fold(name)))
                .toList();
        return alike.contains(name)
                ? Optional.of(name)
                : alike.stream().filter(c -> alike.size() == 1).findFirst();
    }

    @Override
    public Optional<Route> apply(Attempt attempt) {
        boolean fromEnum = attempt.types().isEnum(attempt.source());
        if (!attempt.types().isEnum(attempt.target())) {
            return fromEnum && attempt.target().is(String.class) ? Optional.of(new Route.ToName()) : Optional.empty();
        }
        List<String> targets = constants(attempt, attempt.target());
        if (attempt.source().is(String.class)) {
            return Optional.of(new Route.FromName(targets.stream()
                    .collect(Collectors.groupingBy(Names::fold, LinkedHashMap::new, Collectors.toList()))));
        }
        if (!fromEnum) {
            return Optional.empty();
        }
        List<String> missing = new ArrayList<>();
        Map<String, String> found = new LinkedHashMap<>();
        List<String> sources = constants(attempt, attempt.source());
        for (String constant : sources) {
            // The match must hold from both sides, or two constants would become one.
            named(constant, targets)
                    .filter(target -> named(target, sources).equals(Optional.of(constant)))
                    .ifPresentOrElse(target -> found.put(constant, target), () -> missing.add(constant));
        }
        return missing.isEmpty()
                ? Optional.of(new Route.Constants(found))
                : attempt.fail(Failure.of(
                                Code.NOT_EXHAUSTIVE,
                                "Not every " + attempt.source() + " converts to " + attempt.target()
                                        + ": nothing takes " + Spelling.list(missing),
                                "add the constant, or a @Coerces function from " + attempt.source() + " to "
                                        + attempt.target())
                        .because(attempt.target() + " has " + Spelling.list(targets)));
    }

    private static List<String> constants(Attempt attempt, Type type) {
        return attempt.types().info(((Type.Declared) type).name()).components();
    }
}
