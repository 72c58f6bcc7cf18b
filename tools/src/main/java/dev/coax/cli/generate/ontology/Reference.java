package dev.coax.cli.generate.ontology;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A certain link.
 *
 * @param from the message that holds it
 * @param parts the properties that hold the id
 * @param to the message whose id it is
 */
record Reference(String from, List<Property> parts, String to) {
    private static final Set<String> SUFFIXES = Set.of("id", "key", "code", "ref", "uuid", "fk", "no", "number");

    static List<Reference> in(Message.Struct message) {
        Map<List<String>, List<Property>> parts = new LinkedHashMap<>();
        for (Property property : message.properties()) {
            Property.Link link = property.link();
            if (link != null && link.isCertain()) {
                String key = link.key().isEmpty() ? property.wireName() : link.key();
                parts.computeIfAbsent(List.of(link.message(), key), _ -> new ArrayList<>())
                        .add(property);
            }
        }
        return parts.entrySet().stream()
                .map(entry -> new Reference(
                        message.name(),
                        List.copyOf(entry.getValue()),
                        entry.getKey().getFirst()))
                .toList();
    }

    boolean isRequired() {
        return parts.stream().noneMatch(part -> part.mayBeNull() || part.mayBeAbsent());
    }

    /** What it refers to, in words: {@code support rep} for {@code supportRepId}. */
    String words(Naming naming) {
        List<String> words = Names.words(parts.getLast().wireName());
        boolean hasSuffix = !words.isEmpty() && SUFFIXES.contains(words.getLast());
        String stem = String.join(" ", hasSuffix ? words.subList(0, words.size() - 1) : words);
        boolean namesTarget =
                !stem.isEmpty() && (parts.size() == 1 || words.getLast().equals("id"));
        return namesTarget ? stem : English.singular(naming.conceptOf(to));
    }
}
