package dev.coax.processor.search.rule;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.shape.JsonNames;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Flows;
import dev.coax.runtime.convert.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tier 5, for enums: by name or as {@code @Field} says, to another enum or to and from text. */
final class EnumRule implements Rule {
    private static final Name PROTOBUF_ENUM = new Name("com.google.protobuf", "Internal.EnumLite");

    /** What protobuf reads a number as that is newer than its schema. It has no value to pass on. */
    private static final String UNRECOGNIZED = "UNRECOGNIZED";

    static boolean fits(Types types, Type source, Type target) {
        return types.isEnum(source)
                ? types.isEnum(target) || target.is(String.class)
                : source.is(String.class) && types.isEnum(target);
    }

    static List<String> constants(Types types, Type type) {
        return types.isEnum(type) ? types.info(((Type.Declared) type).name()).components() : List.of();
    }

    @Override
    public Optional<Route> apply(Attempt attempt) {
        if (!fits(attempt.types(), attempt.source(), attempt.target())) {
            return Optional.empty();
        }
        Renames renames = new Renames(attempt);
        return attempt.source().is(String.class) ? Optional.of(fromText(attempt, renames)) : fromEnum(attempt, renames);
    }

    private static Route fromText(Attempt attempt, Renames renames) {
        String fallback = renames.takeFallback();
        Map<String, Map<String, String>> byFoldedName = new LinkedHashMap<>();
        BiConsumer<String, String> file = (name, constant) -> byFoldedName
                .computeIfAbsent(Names.fold(name), n -> new LinkedHashMap<>())
                .putIfAbsent(name.strip(), constant);
        renames.targets.forEach(file);
        Set<String> claimed = Set.copyOf(byFoldedName.keySet());
        names(attempt.types(), attempt.target()).forEach((name, constant) -> {
            if (!claimed.contains(Names.fold(name))) {
                file.accept(name, constant);
            }
        });
        return new Route.FromName(byFoldedName, fallback);
    }

    private static Optional<Route> fromEnum(Attempt attempt, Renames renames) {
        String fallback = renames.takeFallback();
        boolean toText = attempt.target().is(String.class);
        Map<String, String> sources = names(attempt.types(), attempt.source());
        Map<String, String> targets = names(attempt.types(), attempt.target());
        List<String> all = constants(attempt.types(), attempt.source());
        if (toText
                && fallback == null
                && renames.targets.isEmpty()
                && renames.refused.isEmpty()
                && !isProtobuf(attempt.types(), attempt.source())) {
            return Optional.of(new Route.ToName());
        }
        Map<String, String> namesakes = new HashMap<>();
        List<String> sourceNames = List.copyOf(sources.keySet());
        List<String> targetNames = List.copyOf(targets.keySet());
        // The match must hold from both sides, or two constants would become one.
        sources.forEach((name, constant) -> Flows.constantNamed(name, targetNames)
                .filter(target -> Flows.constantNamed(target, sourceNames).equals(Optional.of(name)))
                .ifPresent(target -> namesakes.putIfAbsent(constant, targets.get(target))));
        Map<String, String> found = new LinkedHashMap<>();
        List<String> missing = new ArrayList<>();
        for (String constant : all) {
            boolean isReal = sources.containsKey(constant);
            String byName = toText ? isReal && fallback == null ? constant : null : namesakes.get(constant);
            String target = renames.targets.getOrDefault(constant, byName != null ? byName : fallback);
            if (!renames.refused.contains(constant) && target != null) {
                found.put(constant, target);
            } else if (!renames.refused.contains(constant) && isReal) {
                missing.add(constant);
            }
        }
        if (missing.isEmpty() || !attempt.failures().isEmpty()) {
            return Optional.of(new Route.Constants(found, found.size() < all.size()));
        }
        return attempt.fail(Failure.of(
                        Code.NOT_EXHAUSTIVE,
                        "Not every " + attempt.source() + " converts to " + attempt.target() + ": nothing takes "
                                + Spelling.list(missing),
                        "on a goal from " + attempt.source() + " to " + attempt.target() + ", say @Field(value = \""
                                + missing.getFirst() + "\", target = \"…\"), or value = \"*\" for all the rest")
                .because(attempt.target() + " has " + Spelling.list(constants(attempt.types(), attempt.target()))));
    }

    /** The constants by their names: their own, Jackson's or JAXB's, and for protobuf what follows their enum's name. */
    private static Map<String, String> names(Types types, Type type) {
        Map<String, String> names = new LinkedHashMap<>();
        constants(types, type).forEach(constant -> names.put(constant, constant));
        if (!names.isEmpty() && !((Type.Declared) type).name().isJdk()) {
            addWireNames(types.declaredMembers(((Type.Declared) type).name()), names);
        }
        if (isProtobuf(types, type)) {
            names.remove(UNRECOGNIZED);
            String prefix = Names.fold(((Type.Declared) type).name().simple());
            for (String constant : List.copyOf(names.keySet())) {
                IntStream.range(1, constant.length() - 1)
                        .filter(i -> constant.charAt(i) == '_'
                                && Names.fold(constant.substring(0, i)).equals(prefix))
                        .forEach(i -> names.putIfAbsent(constant.substring(i + 1), constant));
            }
        }
        return names;
    }

    private static void addWireNames(List<Member> members, Map<String, String> names) {
        Set<String> taken = names.keySet().stream().map(Names::fold).collect(Collectors.toCollection(HashSet::new));
        for (Member member : members) {
            String name = member.marks()
                    .foreign("XmlEnumValue")
                    .flatMap(mark -> mark.text("value"))
                    .orElse(JsonNames.in(member.marks()));
            if (name != null
                    && member.kind() == Member.Kind.FIELD
                    && names.containsKey(member.name())
                    && taken.add(Names.fold(name))) {
                names.put(name, member.name());
            }
        }
    }

    private static boolean isProtobuf(Types types, Type type) {
        return type instanceof Type.Declared declared
                && types.lineage(declared.name()).contains(PROTOBUF_ENUM);
    }
}
