package dev.coax.infer.count;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Objects: a record while it has its keys, and then a map. */
final class RecordGroup extends Group<RecordGroup> {
    /** In the order in which they came. */
    List<Field> fields = new ArrayList<>();

    /** Most groups last for one object, and are never asked for a key. */
    private @Nullable Map<String, Field> index;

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
        for (int i = 0; i < other.fields.size(); i++) {
            Field field = other.fields.get(i);
            boolean isInPlace = i < fields.size() && fields.get(i).key.equals(field.key);
            Tally earlier = values != null ? values : isInPlace ? fields.get(i) : find(field.key);
            if (earlier != null) {
                earlier.absorb(field);
            } else {
                // A field that moves must not lead to those that it leaves behind.
                field.next = null;
                add(field);
            }
        }
    }

    @Nullable
    Field find(String key) {
        if (index == null) {
            index = new HashMap<>();
            for (Field field : fields) {
                index.put(field.key, field);
            }
        }
        return index.get(key);
    }

    /** Adds the field of a new key. */
    void add(Field field) {
        fields.add(field);
        if (index != null) {
            index.put(field.key, field);
        }
    }

    /** Gives up the keys. */
    Tally fold() {
        if (values == null) {
            values = new Tally();
            fields.forEach(values::absorb);
            fields = List.of();
            index = null;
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
        for (Field field : fields) {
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
        return values == null ? fields : List.of(values);
    }

    @Override
    Addend freeze(String label, boolean merged) {
        if (values != null) {
            return new Addend.Dictionary(count, values.freeze(), coarsened);
        }
        SortedMap<String, CountingType> types = new TreeMap<>();
        fields.forEach(field -> types.put(field.key, field.freeze()));
        return new Addend.Rec(count, label, types, merged);
    }
}
