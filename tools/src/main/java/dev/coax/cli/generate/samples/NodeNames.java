package dev.coax.cli.generate.samples;

import dev.coax.cli.generate.model.English;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.TypeNames;
import dev.coax.infer.Addend;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Names each node after the keys that hold it, with its holder's name before that only where two would clash. */
final class NodeNames {
    /** They say where an object is, and not what it is. */
    private static final Set<String> VAGUE =
            Set.of("", "child", "parent", "data", "item", "value", "object", "left", "right", "next", "from", "to");

    private final Map<Node, String> names = new HashMap<>();

    /** Names these nodes, of which the outer ones come first. The root's name is taken already. */
    NodeNames(List<Node> nodes, TypeNames taken, Map<Node, String> given) {
        names.putAll(given);
        var plain = new HashMap<>(given);
        var rivals = new HashMap<String, Integer>();
        for (var node : nodes) {
            rivals.merge(plain.computeIfAbsent(node, NodeNames::words), 1, Integer::sum);
        }
        for (var node : nodes) {
            if (given.containsKey(node)) {
                continue;
            }
            var own = plain.getOrDefault(node, "");
            var holder = node.holder() == null ? null : node.holder().current();
            var texts = new ArrayList<>(List.of(Subject.ofElements(node, plain.getOrDefault(holder, ""))));
            // No variant has a better claim than the next. A name that starts with a digit cannot stand alone.
            boolean isOneOfSeveral = holder != null
                    && holder.holder() instanceof Node.Family
                    && node.places.size() == 1
                    && rivals.getOrDefault(own, 0) > 1;
            if (own.matches("[A-Za-z].*") && !isOneOfSeveral && (holder == null || !own.equals("data"))) {
                texts.add(own);
            }
            var near = plain.getOrDefault(holder, "");
            var far = holder == null || holder.holder() == null
                    ? ""
                    : names.getOrDefault(holder.holder().current(), "");
            for (var outer : List.of(near, names.getOrDefault(holder, ""), far + " " + near)) {
                texts.add(holder instanceof Node.Family ? own + " " + outer : outer + " " + own);
            }
            texts.removeIf(String::isEmpty);
            names.put(node, taken.claim(texts.toArray(String[]::new)));
        }
    }

    String of(Node node) {
        return Objects.requireNonNull(names.get(node.current()));
    }

    private static String words(Node node) {
        var first = node.places.getFirst();
        boolean isElement = node.places.stream().anyMatch(Place::isElement);
        var votes = new LinkedHashMap<String, Integer>();
        node.places.stream()
                .map(it -> isElement ? English.singular(it.name()) : it.name())
                .filter(name -> !VAGUE.contains(name))
                .forEach(name -> votes.merge(name, 1, Integer::sum));
        if (votes.isEmpty() || first.holder() instanceof Node.Family) {
            return first.name();
        }
        if (votes.size() == 1) {
            return votes.firstEntry().getKey();
        }
        var ending = commonEnding(votes.keySet());
        if (!ending.isEmpty()) {
            return ending;
        }
        if (node instanceof Node.Struct struct) {
            var own = tagValues(struct).filter(votes::containsKey).findFirst();
            if (own.isPresent()) {
                return own.get();
            }
            var group = first.holder() == null
                    ? ""
                    : first.holder().places.getFirst().name();
            boolean areSiblings = node.places.stream()
                    .allMatch(it -> it.holder() != null
                            && it.holder().places.getFirst().name().equals(group));
            if (areSiblings && !English.singular(group).equals(group)) {
                return English.singular(group);
            }
            if (struct.fields.size() <= 2) {
                return String.join(" ", struct.fields.keySet());
            }
        }
        var most =
                Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
        // Repository, rather than repo.
        return votes.keySet().stream()
                .filter(it -> it.startsWith(most) && !it.contains(" "))
                .max(Comparator.comparingInt(String::length))
                .orElse(most);
    }

    /** {@code address} for billing address and shipping address. */
    private static String commonEnding(Set<String> names) {
        var ending = names.iterator().next();
        for (var name : names) {
            while (!ending.isEmpty() && !(" " + name).endsWith(" " + ending)) {
                ending = ending.replaceFirst("^[^ ]* ?", "");
            }
        }
        return ending;
    }

    /** What the objects call themselves, the commonest first. */
    private static Stream<String> tagValues(Node.Struct struct) {
        return struct.fields.entrySet().stream()
                .filter(field -> Tags.isNamedLikeOne(field.getKey()))
                .flatMap(field -> field.getValue().scalars.only(Addend.Str.class).stream())
                .flatMap(strings -> strings.values().counts().entrySet().stream())
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(value -> Names.phrase(value.getKey()));
    }
}
