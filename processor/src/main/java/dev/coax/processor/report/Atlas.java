package dev.coax.processor.report;

import dev.coax.processor.report.Facts.Conversion;
import dev.coax.processor.report.Facts.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The graph as far as all rounds have found it. It holds only text, because types do not outlive their round. */
final class Atlas {
    private final Map<String, Node> nodes = new TreeMap<>();
    private final Map<String, Conversion> conversions = new TreeMap<>();
    private final Map<List<String>, String> ids = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();

    String add(Node node) {
        nodes.putIfAbsent(node.id(), node);
        return node.id();
    }

    void add(Conversion conversion) {
        conversions.putIfAbsent(conversion.id(), conversion);
    }

    /** The id of an edge. Where one class converts two types in several ways, the later ways are numbered. */
    String idOf(String source, String target, String by, String variant) {
        String name = source + " → " + target + " by " + by;
        return ids.computeIfAbsent(List.of(name, variant), key -> {
            int number = namesakes.merge(name, 1, Integer::sum);
            return number == 1 ? name : name + " #" + number;
        });
    }

    List<Node> nodes() {
        return List.copyOf(nodes.values());
    }

    List<Conversion> conversions() {
        return List.copyOf(conversions.values());
    }
}
