package dev.coax.infer.count;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The arrays, or the records, of one place, kept apart by their labels until there are too many. */
final class Groups<G extends Group<G>> extends Part {
    /** The group with the empty label. By kind it is the only one. */
    @Nullable
    G plain;

    /** Whether labels have been given up. */
    boolean merged;

    private @Nullable Map<String, G> labelled;

    void add(String label, G group) {
        if (group.isMap()) {
            coarsen();
        }
        if (merged || label.isEmpty()) {
            if (plain == null) {
                plain = group;
            } else {
                plain.absorb(group);
            }
            return;
        }
        if (labelled == null) {
            labelled = HashMap.newHashMap(1);
        }
        G earlier = labelled.putIfAbsent(label, group);
        if (earlier != null) {
            earlier.absorb(group);
        }
    }

    void absorb(Groups<G> other) {
        if (other.merged) {
            coarsen();
        }
        other.forEach(this::add);
    }

    void forEach(BiConsumer<String, G> action) {
        if (plain != null) {
            action.accept("", plain);
        }
        if (labelled != null) {
            labelled.forEach(action);
        }
    }

    @Override
    long tidy(Limits limits) {
        long weight = plain == null ? 0 : plain.tidy(limits);
        if (labelled != null) {
            for (Map.Entry<String, G> entry : labelled.entrySet()) {
                weight += entry.getValue().tidy(limits) + Limits.surcharge(entry.getKey());
            }
        }
        if (weight > limits.paths()) {
            boolean hadLabels = labelled != null;
            coarsen();
            if (hadLabels) {
                Objects.requireNonNull(plain).tidy(limits);
            }
        }
        return merged ? limits.paths() : weight;
    }

    @Override
    void coarsen() {
        Map<String, G> apart = labelled;
        merged = true;
        labelled = null;
        if (apart != null) {
            apart.values().forEach(group -> add("", group));
        }
    }

    @Override
    boolean branches() {
        return labelled != null;
    }

    @Override
    int ownSize() {
        return labelled == null
                ? 0
                : labelled.keySet().stream()
                        .mapToInt(label -> 1 + Limits.surcharge(label))
                        .sum();
    }

    @Override
    List<G> parts() {
        List<G> groups = new ArrayList<>(1);
        forEach((_, group) -> groups.add(group));
        return groups;
    }
}
