package dev.coax.infer.view;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Says what tells one set of keys from the others at its place. */
final class Contrast {
    /** Up to so many keys that vary, each set is described by all of them. */
    private static final int FEW = 4;

    private final Map<String, Integer> holders = new TreeMap<>();
    private final int sets;
    private final boolean few;
    private final List<String> expected;

    Contrast(Collection<? extends Set<String>> all) {
        all.forEach(keys -> keys.forEach(key -> holders.merge(key, 1, Integer::sum)));
        sets = all.size();
        holders.values().removeIf(count -> count == sets);
        few = holders.size() <= FEW;
        expected = holders.keySet().stream().filter(key -> few || isUsual(key)).toList();
    }

    /** How many keys some sets have and others lack. */
    int varying() {
        return holders.size();
    }

    /** As in {@code with a, b; without c}. Where many keys vary, it names those in which this set is unusual. */
    String of(Set<String> keys) {
        List<String> with = keys.stream()
                .filter(key -> holders.containsKey(key) && (few || !isUsual(key)))
                .toList();
        List<String> without =
                expected.stream().filter(key -> !keys.contains(key)).toList();
        StringJoiner text = new StringJoiner("; ").setEmptyValue(holders.isEmpty() ? "" : "with only the usual keys");
        if (!with.isEmpty()) {
            text.add("with " + Words.keys(with));
        }
        if (!without.isEmpty()) {
            text.add("without " + Words.keys(without));
        }
        return text.toString();
    }

    private boolean isUsual(String key) {
        return 2 * holders.getOrDefault(key, 0) > sets;
    }
}
