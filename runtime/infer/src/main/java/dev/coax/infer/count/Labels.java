package dev.coax.infer.count;

import dev.coax.infer.Equivalence;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Asks an equivalence for labels, and remembers its answers for keys that come in the same order, with the same tags. */
final class Labels {
    private static final int MOST_KEYS = 100_000;

    final Set<String> tagKeys;
    final boolean splitsArrays;
    final boolean splitsRecords;

    private final Equivalence equivalence;
    private final Map<List<String>, Shape> known = new HashMap<>();
    private int keysKnown;

    Labels(Equivalence equivalence) {
        this.equivalence = equivalence;
        this.tagKeys = Set.copyOf(equivalence.tagKeys());
        this.splitsRecords = !equivalence.equals(Equivalence.KIND);
        this.splitsArrays = splitsRecords && !equivalence.equals(Equivalence.LABEL);
    }

    String ofArray(long length) {
        return equivalence.ofArray(length);
    }

    /** The label of a record with these keys, which is refused if it has one twice. */
    String ofRecord(List<String> keys, Map<String, String> tags) {
        Shape shape = known.get(keys);
        if (shape == null) {
            shape = learn(keys);
        }
        String label = shape.labels().get(tags);
        if (label == null) {
            label = Objects.requireNonNull(equivalence.ofRecord(shape.sortedKeys(), tags), "a label");
            shape.labels().put(Map.copyOf(tags), label);
            weigh(1 + Limits.surcharge(label) + weightOf(tags.values()));
        }
        return label;
    }

    private Shape learn(List<String> keys) {
        List<String> sorted = keys.stream().sorted().toList();
        for (int i = 1; i < sorted.size(); i++) {
            if (sorted.get(i).equals(sorted.get(i - 1))) {
                throw Refusal.twice(sorted.get(i));
            }
        }
        weigh(1 + weightOf(keys));
        Shape shape = new Shape(sorted, HashMap.newHashMap(1));
        known.put(keys, shape);
        return shape;
    }

    /** Forgets everything once there is too much. */
    private void weigh(int more) {
        keysKnown += more;
        if (keysKnown > MOST_KEYS) {
            known.clear();
            keysKnown = 0;
        }
    }

    private static int weightOf(Collection<String> texts) {
        return texts.stream().mapToInt(text -> 1 + Limits.surcharge(text)).sum();
    }

    private record Shape(List<String> sortedKeys, Map<Map<String, String>, String> labels) {}
}
