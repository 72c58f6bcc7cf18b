package dev.coax.infer.count;

import dev.coax.infer.Equivalence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Asks an equivalence for labels, and remembers its answers for keys that come in the same order again. */
final class Labels {
    private static final int MOST_KEYS = 100_000;

    final Set<String> tagKeys;
    final boolean splitsArrays;
    final boolean splitsRecords;

    private final Equivalence equivalence;
    private final Map<List<String>, String> known = new HashMap<>();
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

    String ofRecord(List<String> keys, Map<String, String> tags) {
        if (!tags.isEmpty()) {
            return ask(keys, tags);
        }
        String label = known.get(keys);
        if (label == null) {
            label = ask(keys, tags);
            keysKnown += keys.size() + Limits.surcharge(label);
            if (keysKnown > MOST_KEYS) {
                known.clear();
                keysKnown = 0;
            }
            known.put(keys, label);
        }
        return label;
    }

    private String ask(List<String> keys, Map<String, String> tags) {
        return Objects.requireNonNull(
                equivalence.ofRecord(keys.stream().sorted().toList(), tags), "a label");
    }
}
