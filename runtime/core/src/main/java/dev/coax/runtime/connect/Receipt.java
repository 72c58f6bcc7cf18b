package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was written of one record and its collections. It holds no object, so a long transaction keeps none alive. */
final class Receipt {
    final String key;

    private final Records records;
    private final List<Place> sources;
    private @Nullable Map<Slot, Receipt> elements;
    private List<Writes.Join<?>> joined = List.of();
    private @Nullable Map<Writes.Join<?>, Map<String, Integer>> partlyJoined;
    private boolean revoked;

    /** A position in an owned collection. */
    record Slot(Writes.Ownership ownership, int index) {}

    Receipt(Records records, String key, List<Place> sources) {
        this.records = records;
        this.key = key;
        this.sources = sources;
    }

    void wroteElement(Slot slot, Receipt element) {
        if (elements == null) {
            elements = new HashMap<>();
        }
        elements.put(slot, element);
    }

    /** The key of the element that was written for this position. */
    @Nullable
    String elementAt(Slot slot) {
        Receipt element = elements == null ? null : elements.get(slot);
        return element == null || element.revoked ? null : element.key;
    }

    /** Whether the element was written for this collection, most likely at this position. */
    boolean holds(Slot slot, String elementKey) {
        return elementKey.equals(elementAt(slot))
                || (elements != null
                        && elements.keySet().stream()
                                .anyMatch(other -> other.ownership().equals(slot.ownership())
                                        && elementKey.equals(elementAt(other))));
    }

    boolean hasRows(Writes.Join<?> join) {
        return joined.contains(join);
    }

    /** Notes a row that was written by a push that then failed. */
    void wroteRow(Writes.Join<?> join, String elementId) {
        if (partlyJoined == null) {
            partlyJoined = new HashMap<>();
        }
        partlyJoined.computeIfAbsent(join, _ -> new HashMap<>()).merge(elementId, 1, Integer::sum);
    }

    /** A copy of how many such rows there are for each element. */
    Map<String, Integer> someRows(Writes.Join<?> join) {
        return partlyJoined == null ? Map.of() : new HashMap<>(partlyJoined.getOrDefault(join, Map.of()));
    }

    void setRows(Writes.Join<?> join, boolean written) {
        joined = new ArrayList<>(joined);
        joined.remove(join);
        if (written) {
            joined.add(join);
        }
    }

    /** Makes later pushes look behind this record for what is missing. */
    void reopen() {
        if (!revoked) {
            records.unfinished.put(key, this);
        }
    }

    void finish() {
        records.unfinished.remove(key);
    }

    void revoke() {
        revoked = true;
        records.forget(key, sources);
    }
}
