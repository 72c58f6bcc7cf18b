package dev.coax.cli.generate.samples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The nodes that have been seen, by their keys, so that a new one is not compared with them all. */
final class Candidates {
    /** Only the first few with a trait are found by it, or thousands with an id and a name would each meet the rest. */
    private static final int MOST = 32;

    /** A trait is a key, or one of {@link #traits}. */
    private final Map<Object, Set<Node>> byTrait = new HashMap<>();

    private final Map<Node, Integer> order = new HashMap<>();

    void add(Node node) {
        order.putIfAbsent(node, order.size());
        Stream.concat(node.keys().stream(), traits(node).stream()).forEach(trait -> {
            var nodes = byTrait.computeIfAbsent(trait, _ -> new LinkedHashSet<>());
            if (nodes.size() < MOST) {
                nodes.add(node);
            }
        });
    }

    /** Those that could be like a node, the earliest first. To have half of its keys is to have one of the rarer half. */
    List<Node> near(Node node) {
        var keys = node.keys();
        var byKeys = keys.stream()
                .map(this::with)
                .sorted(Comparator.comparingInt(Set::size))
                .limit(node instanceof Node.Family ? keys.size() : keys.size() / 2 + 1);
        return Stream.concat(byKeys, traits(node).stream().map(this::with))
                .flatMap(Set::stream)
                .distinct()
                .filter(other -> other.current() == other)
                .sorted(Comparator.comparing(order::get))
                .toList();
    }

    private Set<Node> with(Object trait) {
        return byTrait.getOrDefault(trait, Set.of());
    }

    /** What its closest matches share with it, however common its keys: their kinds, its name or its holder. */
    private static List<Object> traits(Node node) {
        var shape = new ArrayList<Object>(node.keys());
        if (node instanceof Node.Struct struct) {
            struct.fields.values().forEach(field -> shape.add(field.kinds()));
        }
        var holder = node.holder();
        return List.of(
                shape,
                List.of(node.places.getFirst().lastWord()),
                List.of(shape, holder == null ? node : holder.current()));
    }
}
