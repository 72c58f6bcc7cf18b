package dev.coax.infer;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** An equivalence that Coax brings. */
record StandardEquivalence(
        String name, Set<String> tagKeys, BiFunction<List<String>, Map<String, String>, String> label)
        implements Equivalence, Serializable {
    @Override
    public String ofRecord(List<String> keys, Map<String, String> tags) {
        return label.apply(keys, tags);
    }

    private Object writeReplace() {
        return new Sent(name, tagKeys);
    }

    /** Arrives as the constant, for which a walker has a fast path. */
    private record Sent(String name, Set<String> tagKeys) implements Serializable {
        private Object readResolve() {
            return name.equals(KIND.name()) ? KIND : name.equals(LABEL.name()) ? LABEL : Equivalence.byTags(tagKeys);
        }
    }
}
