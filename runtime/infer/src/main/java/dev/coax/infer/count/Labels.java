package dev.coax.infer.count;

import dev.coax.infer.Equivalence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks an equivalence for labels, and remembers its answers for keys that come in the same order again. */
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
        return shape.label() != null ? shape.label() : ask(shape.sortedKeys(), tags);
    }

    private Shape learn(List<String> keys) {
        List<String> sorted = keys.stream().sorted().toList();
        for (int i = 1; i < sorted.size(); i++) {
            if (sorted.get(i).equals(sorted.get(i - 1))) {
                throw Refusal.twice(sorted.get(i));
            }
        }
        keysKnown +=
                1 + keys.stream().mapToInt(key -> 1 + Limits.surcharge(key)).sum();
        if (keysKnown > MOST_KEYS) {
            known.clear();
            keysKnown = 0;
        }
        Shape shape = new Shape(sorted, tagKeys.stream().anyMatch(sorted::contains) ? null : ask(sorted, Map.of()));
        known.put(keys, shape);
        return shape;
    }

    private String ask(List<String> sortedKeys, Map<String, String> tags) {
        return Objects.requireNonNull(equivalence.ofRecord(sortedKeys, tags), "a label");
    }

    /** The label is missing where it depends on tags. */
    private record Shape(List<String> sortedKeys, @Nullable String label) {}
}
