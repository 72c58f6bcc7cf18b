package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import dev.coax.infer.Addend;
import dev.coax.infer.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the key that is each type's id, and the keys that seem to hold the ids of others. */
final class Ids {
    private static final Set<String> ID_WORDS = Set.of("id", "ids", "uuid", "guid");
    private static final Set<String> KEY_WORDS = Set.of("key", "code", "sku", "isbn");

    /** Shorter strings, like small numbers, meet by chance. */
    private static final int DISTINCTIVE_LENGTH = 8;

    /** So many values with no repeat show that a key which is not named as an id is one. */
    private static final int PROOF = 20;

    private final NodeNames names;
    private final Map<Node, String> idKeys = new HashMap<>();
    private final Map<String, Target> byName = new HashMap<>();
    private final Map<String, List<Target>> byValue = new HashMap<>();

    private record Target(String message, Set<Kind> kinds) {}

    Ids(List<Node> nodes, NodeNames names) {
        this.names = names;
        for (var node : nodes) {
            if (node instanceof Node.Struct struct) {
                find(struct);
            }
        }
    }

    /** The key that names a type's objects is a target of links, even where it repeats and so cannot be their id. */
    private void find(Node.Struct struct) {
        var type = Names.phrase(names.of(struct));
        var place = struct.places.getFirst().name();
        var wanted = Stream.concat(
                        Stream.of("id", type + " id", place + " id", "uuid", "guid"),
                        KEY_WORDS.stream().sorted())
                .toList();
        var found = new TreeMap<Integer, Map.Entry<String, Slot>>();
        for (var field : struct.fields.entrySet()) {
            var words = Names.phrase(field.getKey());
            var slot = field.getValue();
            if (wanted.contains(words)
                    && couldBeIds(slot)
                    && slot.scalars.count() == struct.count
                    && (!KEY_WORDS.contains(words) || isProven(slot))) {
                found.putIfAbsent(wanted.indexOf(words), field);
            }
        }
        found.values().stream()
                .filter(id -> !struct.repeating.contains(id.getKey())
                        && !Repeats.amongDifferent(id.getValue(), struct.fields.values()))
                .findFirst()
                .ifPresent(id -> idKeys.put(struct, id.getKey()));
        if (!found.isEmpty()) {
            var slot = found.firstEntry().getValue().getValue();
            var target = new Target(names.of(struct), slot.kinds());
            byName.putIfAbsent(type, target);
            distinctive(slot)
                    .forEach(value -> byValue.computeIfAbsent(value, _ -> new ArrayList<>())
                            .add(target));
        }
    }

    private static boolean isProven(Slot slot) {
        return Repeats.distinct(slot.scalars) >= PROOF && !Repeats.any(slot.scalars);
    }

    /** Whether they are all strings that are not empty, or all whole numbers. */
    private static boolean couldBeIds(Slot slot) {
        return !slot.isAny()
                && slot.scalars.addends().stream()
                        .anyMatch(addend -> (addend instanceof Addend.Str strings && strings.empty() == 0)
                                || (addend instanceof Addend.Num numbers && numbers.decimals() == 0));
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
        if (isId(struct, key) || !couldBeIds(held)) {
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
