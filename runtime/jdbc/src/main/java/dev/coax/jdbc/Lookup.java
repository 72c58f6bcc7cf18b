package dev.coax.jdbc;

import dev.coax.runtime.Ids;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.ColumnType;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** Turns ids into bounded lists of keys to bind. A key has one value for each of its columns. */
final class Lookup {
    // Each list is padded to a power of this, so that the database sees few distinct statements.
    private static final int GROWTH = 8;
    private static final int MOST_SIMPLE_KEYS = 512;
    private static final int MOST_COMPOSITE_KEYS = 64;

    private Lookup() {}

    /** The keys of these ids. Those of one id share a batch, so that its rows come once and in order. */
    static List<List<List<Object>>> batches(int[] indexes, List<String> ids, Spellings spellings) {
        int most = indexes.length == 1 ? MOST_SIMPLE_KEYS : MOST_COMPOSITE_KEYS;
        List<List<List<Object>>> batches = new ArrayList<>();
        List<List<Object>> batch = new ArrayList<>();
        for (String id : new LinkedHashSet<>(ids)) {
            List<List<Object>> keys = spellings.of(id);
            if (!batch.isEmpty() && batch.size() + keys.size() > most) {
                batches.add(padded(batch));
                batch = new ArrayList<>();
            }
            batch.addAll(keys);
        }
        if (!batch.isEmpty()) {
            batches.add(padded(batch));
        }
        return batches;
    }

    /** The condition that the columns hold one of {@code count} keys. */
    static String condition(Dialect dialect, List<String> columns, int count) {
        if (columns.size() == 1) {
            return columns.getFirst() + " IN " + Statements.marks(count);
        }
        // SQLite uses an index for the first form, and H2 for the second.
        return dialect == Dialect.SQLITE
                ? Statements.repeat('(' + String.join(" = ? AND ", columns) + " = ?)", " OR ", count)
                : '(' + String.join(", ", columns) + ") IN ("
                        + Statements.repeat(Statements.marks(columns.size()), ", ", count) + ')';
    }

    private static List<List<Object>> padded(List<List<Object>> batch) {
        int size = 1;
        while (size < batch.size()) {
            size *= GROWTH;
        }
        batch.addAll(Collections.nCopies(size - batch.size(), batch.getFirst()));
        return batch;
    }

    /** The keys that spell an id in the usual ways. */
    static List<List<Object>> keys(Mapping<?> mapping, int[] indexes, String id) {
        List<String> parts;
        try {
            parts = Ids.split(id, indexes.length);
        } catch (IllegalArgumentException notAnId) {
            return List.of();
        }
        List<List<Object>> keys = List.of(List.of());
        for (int i = 0; i < indexes.length; i++) {
            Storage storage = mapping.columns().get(indexes[i]).storage();
            List<List<Object>> longer = new ArrayList<>();
            for (Object form : forms(parts.get(i), mapping.carrier(indexes[i]), storage)) {
                for (List<Object> start : keys) {
                    List<Object> key = new ArrayList<>(start);
                    key.add(form);
                    longer.add(key);
                }
            }
            keys = longer;
        }
        return keys;
    }

    /** What a column may hold if it is read as this part of an id. */
    private static Collection<Object> forms(String part, ColumnType carrier, Storage storage) {
        Object value = Cells.attempt(part, carrier);
        if (value == null || !part.equals(Cells.attempt(value, ColumnType.TEXT))) {
            return List.of();
        }
        Object stored = storage.isOpaque() ? part : new Fit(storage, "").apply(value, new Problems());
        if (stored == null && storage.dialect() == Dialect.SQLITE) {
            // A column of numbers also holds what Coax would not write to it.
            stored = new Fit(Storage.SQLITE_NUMERIC, "").apply(value, new Problems());
        }
        if (stored == null) {
            return List.of();
        }
        if (storage.dialect() != Dialect.SQLITE || storage.kind() == Storage.Kind.INTEGER) {
            return List.of(stored);
        }
        Set<Object> forms = new LinkedHashSet<>(List.of(stored));
        if (value instanceof Temporal) {
            // SQLite's own functions write a space.
            forms.add(part.replace('T', ' '));
        } else if (value instanceof UUID) {
            forms.add(part.toUpperCase(Locale.ROOT));
        } else if (storage.kind() == Storage.Kind.NO_AFFINITY) {
            // Here 1 and '1' differ, though both are read as the same id.
            forms.add(part);
            Object number = new Fit(Storage.SQLITE_NUMERIC, "").apply(value, new Problems());
            forms.add(number == null ? stored : number);
        }
        return List.copyOf(forms);
    }
}
