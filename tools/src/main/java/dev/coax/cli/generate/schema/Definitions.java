package dev.coax.cli.generate.schema;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Relates unions of objects to the schemas that have names. */
final class Definitions {
    private static final String[] STRUCTURE = {"properties", "additionalProperties", "patternProperties"};

    private final Catalog catalog;
    private final Choices choices;
    private final Map<Node, Set<Set<Node>>> structures = new HashMap<>();
    private final Map<Node, List<AllOf>> subtypes = new HashMap<>();
    private @Nullable Map<Node, List<Node>> extensions;

    Definitions(Catalog catalog, Choices choices) {
        this.catalog = catalog;
        this.choices = choices;
    }

    /** The named schema that a union adds no structure to, as where it only describes it or allows null beside it. */
    Optional<Node> of(List<AllOf> union) {
        var structure = structure(union);
        var matches = AllOf.common(union).parts().stream()
                .filter(part -> part.name().isPresent() && !part.isAlias())
                .filter(part -> structures
                        .computeIfAbsent(part, _ -> structure(objects(part)))
                        .equals(structure))
                .toList();
        // A choice around a match, such as one between it and null, is not a type of its own.
        return matches.stream()
                .filter(match -> !Choices.isChoice(match))
                .findFirst()
                .or(() -> matches.reversed().stream().findFirst());
    }

    /** The alternatives of a schema that are objects. */
    List<AllOf> objects(Node schema) {
        return choices.alternatives(AllOf.of(schema)).stream()
                .filter(alternative -> alternative.kinds().contains(Kind.OBJECT))
                .toList();
    }

    /** The schemas that extend one with a discriminator and no list of variants. Some only its mapping names. */
    List<AllOf> subtypes(Node base) {
        if (!base.hasAny("discriminator") || Choices.isChoice(base)) {
            return List.of();
        }
        return subtypes.computeIfAbsent(
                base,
                _ -> Stream.concat(
                                extensions().getOrDefault(base, List.of()).stream(),
                                catalog.mapping(base).keySet().stream())
                        .distinct()
                        .filter(schema -> !schema.equals(base))
                        .map(AllOf::of)
                        .filter(schema -> schema.parts().contains(base))
                        .toList());
    }

    /** The listed schemas, by each discriminator that they inherit. They are read only if one is asked for. */
    private Map<Node, List<Node>> extensions() {
        if (extensions == null) {
            var found = new HashMap<Node, List<Node>>();
            for (var entry : catalog.schemas()) {
                var schema = entry.schema();
                if (!schema.isAlias() && schema.hasAny("allOf", "$ref")) {
                    AllOf.of(schema)
                            .having("discriminator")
                            .forEach(base -> found.computeIfAbsent(base, _ -> new ArrayList<>())
                                    .add(schema));
                }
            }
            extensions = found;
        }
        return extensions;
    }

    /** What is equal for two unions that have no name, if they make the same message. */
    static List<List<Node>> identity(List<AllOf> union) {
        return union.stream()
                .map(alternative -> {
                    List<Node> parts = new ArrayList<>(alternative.parts());
                    parts.removeIf(part -> !part.hasAny(STRUCTURE)
                            && !part.hasAny("required", "discriminator")
                            && part.name().isEmpty());
                    return parts;
                })
                .distinct()
                .toList();
    }

    private static Set<Set<Node>> structure(List<AllOf> union) {
        return union.stream()
                .map(alternative -> Set.copyOf(alternative.having(STRUCTURE)))
                .collect(toSet());
    }
}
