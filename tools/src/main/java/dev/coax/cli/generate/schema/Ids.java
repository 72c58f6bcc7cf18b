package dev.coax.cli.generate.schema;

import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.generate.model.Shape.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds ids and links by their names, since a schema does not mark them. */
final class Ids {
    private static final Set<Shape> SHAPES =
            Set.of(Scalar.STRING, Scalar.INT, Scalar.LONG, Scalar.BIG_INTEGER, Scalar.UUID);
    private static final Set<String> ID_WORDS = Set.of("id", "ids");

    private final Map<String, Property> ids = new HashMap<>();
    private final Map<List<String>, String> byWords = new HashMap<>();

    private Ids(List<Message> messages) {
        for (var message : messages) {
            if (message instanceof Message.Json json) {
                id(json).ifPresent(id -> {
                    ids.put(json.name(), id);
                    byWords.put(Names.words(json.name()), json.name());
                });
            }
        }
    }

    static List<Message> marked(List<Message> messages) {
        var ids = new Ids(messages);
        return messages.stream()
                .map(message -> message instanceof Message.Json json ? ids.marked(json) : message)
                .toList();
    }

    static boolean isIdKey(String key) {
        return Names.words(key).equals(List.of("id"));
    }

    /** Its {@code id}, or else the {@code customer_id} of a {@code Customer}. */
    private static Optional<Property> id(Message.Json message) {
        var ownKey = Names.words(message.name() + " id");
        return Stream.concat(
                        message.properties().stream().filter(it -> isIdKey(it.wireName())),
                        message.properties().stream()
                                .filter(it -> Names.words(it.wireName()).equals(ownKey)))
                .filter(it -> SHAPES.contains(it.shape()))
                .findFirst();
    }

    private Message marked(Message.Json message) {
        var properties = message.properties().stream()
                .map(it -> it.equals(ids.get(message.name()))
                        ? it.id(true)
                        : it.linked(target(it).map(Property.Link::suggested).orElse(null)))
                .toList();
        return new Message.Json(message.name(), message.doc(), properties, message.others());
    }

    /** The message with an id that the words before {@code id} end in, as {@code parent_team_id} does in a team. */
    private Optional<String> target(Property property) {
        var words = Names.words(property.wireName());
        var shape = property.shape() instanceof Shape.ListOf list ? list.element() : property.shape();
        if (words.isEmpty() || !ID_WORDS.contains(words.getLast()) || !SHAPES.contains(shape)) {
            return Optional.empty();
        }
        int last = words.size() - 1;
        return IntStream.range(Math.max(0, last - 8), last)
                .mapToObj(first -> Optional.ofNullable(byWords.get(words.subList(first, last))))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
