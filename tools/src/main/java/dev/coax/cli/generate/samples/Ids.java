package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import dev.coax.infer.Addend;
import dev.coax.infer.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the key that is each type's id, and the keys that seem to hold the ids of others. */
final class Ids {
    private static final Set<String> ID_WORDS = Set.of("id", "ids", "uuid", "guid");
    private static final Set<String> KEY_WORDS = Set.of("key", "code", "sku", "isbn");

    /** Shorter strings, like small numbers, meet by chance. */
    private static final int DISTINCTIVE_LENGTH = 8;

    private final NodeNames names;
    private final Map<Node, String> idKeys = new HashMap<>();
    private final Map<String, Target> byName = new HashMap<>();
    private final Map<String, List<Target>> byValue = new HashMap<>();

    private record Target(String message, Set<Slot.Kind> kinds) {}

    Ids(List<Node> nodes, NodeNames names) {
        this.names = names;
        for (var node : nodes) {
            if (node instanceof Node.Struct struct) {
                find(struct);
            }
        }
    }

    private void find(Node.Struct struct) {
        var type = Names.phrase(names.of(struct));
        var place = struct.places.getFirst().name();
        var best = Stream.of("id", type + " id", place + " id", "uuid", "guid");
        Stream.concat(best, KEY_WORDS.stream().sorted())
                .flatMap(words -> struct.fields.entrySet().stream()
                        .filter(field -> Names.phrase(field.getKey()).equals(words))
                        .filter(field -> couldIdentify(field.getValue(), struct, KEY_WORDS.contains(words))))
                .findFirst()
                .ifPresent(id -> {
                    idKeys.put(struct, id.getKey());
                    var target = new Target(names.of(struct), id.getValue().kinds());
                    byName.putIfAbsent(type, target);
                    distinctive(id.getValue())
                            .forEach(value -> byValue.computeIfAbsent(value, _ -> new ArrayList<>())
                                    .add(target));
                });
    }

    /**
     * Whether every object has a string or a whole number here. An object that is embedded in others repeats with its
     * id, so only items, and keys that are not named as ids, must show that they do not repeat.
     */
    private static boolean couldIdentify(Slot slot, Node.Struct struct, boolean needsProof) {
        var values = values(slot);
        if (values == null || slot.scalars.count() != struct.count) {
            return false;
        }
        long repeated = values.counts().values().stream().filter(it -> it > 1).count();
        if (needsProof) {
            return values.counts().size() > 2 && repeated == 0;
        }
        return struct.holder() != null
                || struct.places.size() > 1
                || 2 * repeated <= values.counts().size();
    }

    /** Null unless they are all strings that are not empty, or all whole numbers. */
    private static @Nullable Values values(Slot slot) {
        if (slot.isAny() || slot.scalars.addends().isEmpty()) {
            return null;
        }
        return switch (slot.scalars.addends().getFirst()) {
            case Addend.Str strings when strings.empty() == 0 -> strings.values();
            case Addend.Num numbers when numbers.decimals() == 0 -> numbers.values();
            default -> null;
        };
    }

    private static List<String> distinctive(Slot slot) {
        return slot.scalars.only(Addend.Str.class).stream()
                .flatMap(strings -> strings.values().counts().keySet().stream())
                .filter(value -> value.length() >= DISTINCTIVE_LENGTH)
                .toList();
    }

    boolean isId(Node.Struct struct, String key) {
        return key.equals(idKeys.get(struct));
    }

    static boolean isNamedLikeOne(String key) {
        var words = Names.words(key);
        return !words.isEmpty() && ID_WORDS.contains(words.getLast());
    }

    /** The message whose ids a property seems to hold, by its name or else by its values. */
    @Nullable
    String target(Node.Struct struct, String key, Slot slot) {
        var held = slot.innermost();
        if (isId(struct, key) || values(held) == null) {
            return null;
        }
        var words = Names.words(key);
        boolean isNamed = isNamedLikeOne(key);
        var stem = words.subList(0, words.size() - (isNamed ? 1 : 0));
        for (int i = 0; isNamed && i < stem.size(); i++) {
            var named = byName.get(English.singular(String.join(" ", stem.subList(i, stem.size()))));
            if (named != null && named.kinds().equals(held.kinds())) {
                return named.message();
            }
        }
        var found = distinctive(held).stream()
                .flatMap(value -> byValue.getOrDefault(value, List.of()).stream())
                .map(Target::message)
                .filter(message -> !message.equals(names.of(struct)) || stem.contains("parent"))
                .distinct()
                .toList();
        return found.size() == 1 ? found.getFirst() : null;
    }
}
