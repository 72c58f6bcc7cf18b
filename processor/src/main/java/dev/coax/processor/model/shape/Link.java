package dev.coax.processor.model.shape;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A message's link to an ontology type: one property, or the parts of a composite id in order.
 *
 * @param counterparts the names that the ontology's property may have, likeliest first
 * @param inverse the collection of the linked type that it fills, or empty
 */
public record Link(Name type, List<Property> parts, List<String> counterparts, String inverse) {
    /** The links among a message's properties. */
    public static List<Link> among(List<Property> properties) {
        Map<List<Object>, Link> links = new LinkedHashMap<>();
        for (Property property : properties) {
            for (Mark.Identifier mark : property.marks().every(Mark.Identifier.class)) {
                if (mark.linked() instanceof Type.Declared linked) {
                    Optional<String> group = group(property, mark, linked.name(), properties);
                    List<String> counterparts = group.map(List::of).orElseGet(() -> counterparts(property));
                    links.merge(
                            List.of(linked.name(), group.orElse(" " + property.name())),
                            new Link(linked.name(), List.of(property), counterparts, mark.inverse()),
                            Link::and);
                }
            }
        }
        return List.copyOf(links.values());
    }

    /** The name by which generated code and the runtime know this link. */
    public String name() {
        return parts.stream().map(Property::name).collect(Collectors.joining("+"));
    }

    /** Whether a collection is named after this link, as {@code friends} is after {@code friendId}. */
    public boolean givesNameTo(String collection) {
        return counterparts.stream()
                .flatMap(counterpart -> plurals(counterpart).stream())
                .anyMatch(plural -> Spelling.fold(plural).equals(Spelling.fold(collection)));
    }

    public boolean has(Property property) {
        return indexOf(property) >= 0;
    }

    public int indexOf(Property property) {
        return parts.stream().map(Property::name).toList().indexOf(property.name());
    }

    private Link and(Link next) {
        List<Property> both = Stream.concat(parts.stream(), next.parts.stream()).toList();
        return new Link(type, both, counterparts, inverse.isEmpty() ? next.inverse : inverse);
    }

    // Parts belong together by their key, by their @Field, or as orderRegion and orderNumber do for Order.
    private static Optional<String> group(Property property, Mark.Identifier mark, Name type, List<Property> all) {
        if (!mark.key().isEmpty()) {
            return Optional.of(mark.key());
        }
        String prefix = Spelling.decapitalize(type.simple());
        List<Property> named = all.stream()
                .filter(p -> Spelling.hasPrefix(p.name(), prefix)
                        && p.marks().every(Mark.Identifier.class).stream()
                                .anyMatch(m -> m.linked() != null && m.linked().is(type)))
                .toList();
        boolean composite = named.size() > 1
                && named.contains(property)
                && named.stream().noneMatch(p -> p.name().matches("(?i).*ids?"));
        return property.marks().every(Mark.Field.class).stream()
                .map(field -> field.get("value"))
                .filter(Objects::nonNull)
                .findFirst()
                .or(() -> Optional.of(prefix).filter(p -> composite));
    }

    private static List<String> counterparts(Property property) {
        return Stream.of(property.name(), property.wireName().replace('-', '_'))
                .flatMap(name -> counterparts(name).stream())
                .distinct()
                .toList();
    }

    private static List<String> counterparts(String name) {
        String stem = name.replaceFirst("(?<=.)(_?(Id|ID|Key|Code|Ref|Uuid)|_(id|key|code|ref|uuid))[sS]?$", "");
        if (stem.equals(name) || !name.toLowerCase(Locale.ROOT).endsWith("s")) {
            return List.of(stem);
        }
        return plurals(stem);
    }

    /** The names that a collection of such things may have. */
    public static List<String> plurals(String stem) {
        return List.of(stem + "s", stem + "es", stem.replaceFirst("y$", "ies"), stem + "ren", stem);
    }
}
