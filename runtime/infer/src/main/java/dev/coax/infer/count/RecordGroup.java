package dev.coax.infer.count;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Objects: a record while it has its keys, and then a map. */
final class RecordGroup extends Group<RecordGroup> {
    Map<String, Field> fields = new HashMap<>();

    /** The field that came first last time. */
    @Nullable
    Field first;

    /** The values of all keys, once this is a map. */
    @Nullable
    Tally values;

    /** Whether this became a map to save memory. */
    boolean coarsened;

    @Override
    void absorb(RecordGroup other) {
        count += other.count;
        coarsened |= other.coarsened;
        if (other.values != null) {
            fold().absorb(other.values);
        }
        for (Field field : other.fields.values()) {
            Tally earlier = values != null ? values : fields.putIfAbsent(field.key, field);
            if (earlier != null) {
                earlier.absorb(field);
            }
            // A field that moves must not lead to those that it leaves behind.
            field.next = null;
        }
    }

    /** Gives up the keys. */
    Tally fold() {
        if (values == null) {
            values = new Tally();
            fields.values().forEach(values::absorb);
            fields = Map.of();
            first = null;
        }
        return values;
    }

    @Override
    boolean isMap() {
        return values != null;
    }

    @Override
    long tidy(Limits limits) {
        long weight = 1;
        for (Field field : fields.values()) {
            weight += limits.share(field.tidy(limits)) + Limits.surcharge(field.key);
        }
        if (weight > limits.paths()) {
            coarsen();
        }
        if (values == null) {
            return weight;
        }
        values.tidy(limits);
        return limits.paths() + 1L;
    }

    @Override
    void coarsen() {
        coarsened = true;
        fold();
    }

    @Override
    boolean branches() {
        return values == null;
    }

    @Override
    Collection<? extends Part> parts() {
        return values == null ? fields.values() : List.of(values);
    }

    @Override
    Addend freeze(String label, boolean merged) {
        if (values != null) {
            return new Addend.Dictionary(count, values.freeze(), coarsened);
        }
        SortedMap<String, CountingType> types = new TreeMap<>();
        fields.forEach((key, field) -> types.put(key, field.freeze()));
        return new Addend.Rec(count, label, types, merged);
    }
}
