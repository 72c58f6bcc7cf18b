package dev.coax.cli.generate.ontology;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.KeyName;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Property;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A certain link.
 *
 * @param from the message that holds it
 * @param parts the properties that hold the id
 * @param to the message whose id it is
 */
record Reference(String from, List<Property> parts, String to) {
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
        KeyName name = KeyName.of(parts.getLast().wireName());
        boolean namesTarget = !name.stem().isEmpty() && (parts.size() == 1 || name.isId());
        return namesTarget ? name.stem() : English.singular(naming.conceptOf(to));
    }
}
