package dev.coax.cli.generate.samples;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The nodes that have been seen, by their keys, so that a new one is not compared with them all. */
final class Candidates {
    private final Map<String, Set<Node>> byKey = new HashMap<>();
    private final Map<Node, Integer> order = new HashMap<>();

    void add(Node node) {
        order.putIfAbsent(node, order.size());
        node.keys()
                .forEach(key ->
                        byKey.computeIfAbsent(key, _ -> new LinkedHashSet<>()).add(node));
    }

    /** Those that could be like a node, the earliest first. To have half of its keys is to have one of the rarer half. */
    List<Node> near(Node node) {
        var keys = node.keys();
        return keys.stream()
                .map(key -> byKey.getOrDefault(key, Set.of()))
                .sorted(Comparator.comparingInt(Set::size))
                .limit(node instanceof Node.Family ? keys.size() : keys.size() / 2 + 1)
                .flatMap(Set::stream)
                .filter(other -> other.current() == other)
                .distinct()
                .sorted(Comparator.comparing(order::get))
                .toList();
    }
}
