package dev.coax.cli.generate.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * A key whose string tells the alternatives of a union apart.
 *
 * @param variants the alternatives, by the values that select them
 */
record Tags(String key, Map<List<String>, List<AllOf>> variants) {
    /** The key that a discriminator names, or else the required key whose constants tell the most apart. */
    static Optional<Tags> of(List<AllOf> union, Catalog catalog) {
        if (union.size() < 2) {
            return Optional.empty();
        }
        var common = AllOf.common(union);
        return common.having("discriminator").stream()
                .flatMap(holder -> declared(holder, union, common, catalog).stream())
                .findFirst()
                .or(() -> AllOf.requiredByAll(union).stream()
                        .flatMap(key -> grouped(key, union, alternative -> constants(alternative, key)).stream())
                        .max(Comparator.comparingInt(tags -> tags.variants.size())));
    }

    private static Optional<Tags> declared(Node holder, List<AllOf> union, AllOf common, Catalog catalog) {
        var discriminator = holder.get("discriminator");
        var key = (discriminator.isObject() ? discriminator.path("propertyName") : discriminator).asString();
        var mapped = catalog.mapping(holder);
        return grouped(key, union, alternative -> {
            var own = alternative.without(common);
            var selected = own.parts().isEmpty()
                    ? Optional.of(holder)
                    : own.parts().stream()
                            .filter(part -> mapped.containsKey(part)
                                    || (part.name().isPresent()
                                            && !part.isAlias()
                                            && (mapped.isEmpty() || !Choices.isChoice(part))))
                            .findFirst();
            return selected.map(mapped::get)
                    .or(() -> Optional.of(constants(own, key)).filter(values -> !values.isEmpty()))
                    .or(() -> selected.flatMap(Tags::implicit).map(List::of))
                    .orElse(List.of());
        });
    }

    private static Optional<String> implicit(Node schema) {
        return schema.get("x-discriminator-value").stringValueOpt().or(schema::name);
    }

    private static List<String> constants(AllOf alternative, String key) {
        var values = alternative.property(key).values();
        return values.stream().allMatch(JsonNode::isString)
                ? values.stream().map(JsonNode::asString).toList()
                : List.of();
    }

    /** A number would be read as the text of a tag, and written back as that. */
    private static boolean isText(AllOf tag) {
        var kinds = tag.kinds();
        return kinds.equals(EnumSet.allOf(Kind.class))
                || EnumSet.of(Kind.STRING, Kind.NULL).containsAll(kinds);
    }

    private static Optional<Tags> grouped(String key, List<AllOf> union, Function<AllOf, List<String>> values) {
        var variants = new LinkedHashMap<List<String>, List<AllOf>>();
        union.forEach(alternative -> variants.computeIfAbsent(values.apply(alternative), _ -> new ArrayList<>())
                .add(alternative));
        var tellsApart = variants.size() > 1
                && !key.isEmpty()
                && union.stream().allMatch(alternative -> isText(alternative.property(key)))
                && !variants.containsKey(List.<String>of())
                && variants.keySet().stream().flatMap(List::stream).allMatch(new HashSet<String>()::add);
        return tellsApart ? Optional.of(new Tags(key, variants)) : Optional.empty();
    }
}
