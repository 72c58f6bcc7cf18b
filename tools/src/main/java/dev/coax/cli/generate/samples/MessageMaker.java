package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape;
import dev.coax.cli.generate.model.TypeNames;
import dev.coax.infer.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the messages of some items, which are all objects. */
final class MessageMaker {
    private final NodeNames names;
    private final Ids ids;
    private final Map<Node, String> tags = new HashMap<>();

    private MessageMaker(List<Node> nodes, NodeNames names) {
        this.names = names;
        this.ids = new Ids(nodes, names);
        for (var node : nodes) {
            if (node instanceof Node.Family family) {
                family.parts().forEach(variant -> tags.put(variant, family.tag));
            }
        }
    }

    /** The messages, starting with the root, whose name is taken already. */
    static List<Message> of(Slot items, String root, TypeNames taken) {
        var nodes = Sharing.share(items);
        var names = new NodeNames(nodes, taken, items.node == null ? Map.of() : Map.of(items.node.current(), root));
        var maker = new MessageMaker(nodes, names);
        var messages = new ArrayList<Message>();
        if (items.node == null) {
            var entries = items.entries;
            var others = entries == null || mayBeNull(entries) ? Shape.Scalar.ANY : maker.shape(entries, false);
            messages.add(new Message.Json(root, Counts.ofMap(items), List.of(), others));
        }
        for (var node : nodes) {
            messages.add(
                    switch (node) {
                        case Node.Struct struct -> maker.message(struct);
                        case Node.Family family -> maker.message(family);
                    });
        }
        return messages;
    }

    private Message message(Node.Family family) {
        var values = new LinkedHashMap<String, List<String>>();
        family.variants.forEach((value, variant) -> values.computeIfAbsent(names.of(variant), _ -> new ArrayList<>())
                .add(value));
        var variants = values.entrySet().stream()
                .map(it -> new Message.Variant(it.getKey(), it.getValue()))
                .toList();
        return new Message.Family(names.of(family), Counts.of(family), family.tag, variants);
    }

    private Message message(Node.Struct struct) {
        var keys = List.copyOf(struct.fields.keySet());
        var javaNames = Names.properties(keys);
        var properties = new ArrayList<Property>();
        for (int i = 0; i < keys.size(); i++) {
            properties.add(property(struct, keys.get(i), javaNames.get(i)));
        }
        properties.sort(Comparator.comparing((Property it) -> !it.isId())
                .thenComparing(it -> !it.wireName().equals(tags.get(struct))));
        return new Message.Json(names.of(struct), Counts.of(struct, tags.get(struct)), properties);
    }

    private Property property(Node.Struct struct, String key, String name) {
        var slot = Objects.requireNonNull(struct.fields.get(key));
        boolean isId = ids.isId(struct, key);
        var target = ids.target(struct, key, slot);
        return Property.of(name, key, shape(slot, isId || Ids.isNamedLikeOne(key)))
                .nullable(mayBeNull(slot))
                .optional(slot.count() < struct.count)
                .id(isId)
                .linked(target == null ? null : Property.Link.suggested(target))
                .documented(Counts.of(slot, struct.count));
    }

    private Shape shape(Slot slot, boolean isId) {
        if (slot.isAny()) {
            return Shape.Scalar.ANY;
        }
        if (slot.node != null) {
            return new Shape.Ref(names.of(slot.node));
        }
        if (slot.elements != null) {
            return new Shape.ListOf(shape(slot.elements, isId), mayBeNull(slot.elements));
        }
        if (slot.entries != null) {
            return new Shape.MapOf(shape(slot.entries, isId), mayBeNull(slot.entries));
        }
        return slot.emptyObjects > 0
                ? new Shape.MapOf(Shape.Scalar.ANY, false)
                : Scalars.of(slot.scalars.addends().getFirst(), isId);
    }

    private static boolean mayBeNull(Slot slot) {
        return slot.count(Kind.NULL) > 0;
    }
}
