package dev.coax.cli.generate.ontology;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which certain links become references, and which fill a collection of the type that they link to. */
final class Relations {
    private final Naming naming;
    private final Map<String, List<Reference>> references = new LinkedHashMap<>();
    private final Map<String, Holding> holdings = new LinkedHashMap<>();
    private final Set<String> linkedTo = new HashSet<>();
    private final Set<String> namedByValue = new HashSet<>();

    /**
     * A message whose rows make up a collection.
     *
     * @param owner its link to the holder of the collection
     * @param element its other link, if it is a join table; or else it is the element itself
     * @param words what to call the collection
     */
    record Holding(Reference owner, @Nullable Reference element, String words) {
        String elementMessage() {
            return element == null ? owner.from() : element.to();
        }
    }

    Relations(Naming naming) {
        this.naming = naming;
        List<Message.Struct> structs = naming.model().messages().stream()
                .filter(Message.Struct.class::isInstance)
                .map(Message.Struct.class::cast)
                .toList();
        for (Message.Struct struct : structs) {
            references.put(struct.name(), Reference.in(struct));
            for (Property property : struct.properties()) {
                Property.Link link = property.link();
                if (link != null && link.isCertain()) {
                    linkedTo.add(link.message());
                } else if (link != null && areStoredTogether(struct, link.message())) {
                    namedByValue.add(link.message());
                }
            }
        }
        for (Message.Struct struct : structs) {
            // What others refer to has a life of its own.
            if (!linkedTo.contains(struct.name()) && !namedByValue.contains(struct.name())) {
                asJoin(struct).or(() -> asOwned(struct)).ifPresent(found -> holdings.put(struct.name(), found));
            }
        }
    }

    /** The message's links that are properties of its own type in the ontology. */
    List<Reference> referencesOf(String message) {
        List<Reference> all = new ArrayList<>(references.getOrDefault(message, List.of()));
        holdingOf(message).ifPresent(holding -> all.remove(holding.owner));
        return all;
    }

    /** The collection that the message's rows make up. */
    Optional<Holding> holdingOf(String message) {
        return Optional.ofNullable(holdings.get(message));
    }

    List<Holding> collectionsOf(String message) {
        return holdings.values().stream()
                .filter(holding -> holding.owner.to().equals(message))
                .toList();
    }

    boolean isJoin(String message) {
        return holdingOf(message).filter(holding -> holding.element != null).isPresent();
    }

    /** Whether records that are stored with the message's hold its id as a plain value. */
    boolean isNamedByValue(String message) {
        return namedByValue.contains(message);
    }

    /** Rows are, and the items of one file or of one document's lists. The objects that an API embeds are not. */
    private boolean areStoredTogether(Message.Struct holder, String target) {
        return holder instanceof Message.Row
                || naming.model().roots().stream().anyMatch(root -> {
                    Set<String> items = new HashSet<>();
                    if (holder.name().equals(target)) {
                        items.add(root.message());
                    }
                    if (naming.model().message(root.message()) instanceof Message.Struct document) {
                        for (Property property : document.properties()) {
                            if (property.shape() instanceof Shape.ListOf(Shape.Ref(var item), var _)) {
                                items.add(item);
                            }
                        }
                    }
                    return items.contains(holder.name()) && items.contains(target);
                });
    }

    private Optional<Holding> asJoin(Message.Struct message) {
        List<Reference> links = referencesOf(message.name());
        boolean isJoin = links.size() == 2
                && links.stream().allMatch(link -> link.isRequired() && !isWholeId(link, message))
                && links.stream().mapToInt(link -> link.parts().size()).sum()
                        == message.properties().size();
        if (!isJoin) {
            return Optional.empty();
        }
        boolean isSecond = startsWithName(links.getLast()) && !startsWithName(links.getFirst());
        Reference element = links.get(isSecond ? 0 : 1);
        return Optional.of(new Holding(links.get(isSecond ? 1 : 0), element, English.plural(element.words(naming))));
    }

    /** A row is owned if it cannot be without its owner, and is named after it or has its id as a part of its own. */
    private Optional<Holding> asOwned(Message.Struct message) {
        return referencesOf(message.name()).stream()
                .filter(link -> link.isRequired() && !isWholeId(link, message))
                .filter(link -> startsWithName(link) || link.parts().stream().allMatch(Property::isId))
                .min(Comparator.comparing(link -> !startsWithName(link)))
                .map(link -> {
                    String own = naming.wordsOf(link.from());
                    String rest = startsWithName(link)
                            ? own.substring(naming.wordsOf(link.to()).length())
                            : own;
                    return new Holding(link, null, English.plural(rest));
                });
    }

    private static boolean isWholeId(Reference link, Message.Struct message) {
        return message.properties().stream().filter(Property::isId).toList().equals(link.parts());
    }

    private boolean startsWithName(Reference link) {
        return naming.wordsOf(link.from()).startsWith(naming.wordsOf(link.to()) + " ");
    }
}
