package dev.coax.xml.binding;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the part that a name stands for, in one place of a type. */
final class Names {
    /**
     * One part in a layout.
     *
     * @param index its number, which generated code switches on
     * @param slot the number of its property's first part
     * @param inside what it holds, if it is a wrapper
     */
    record Entry(Part part, int index, int slot, @Nullable Names inside) {}

    private final @Nullable Entry[] table;

    /** The namespace and the name of each entry of the table, which spares the search two steps. */
    private final @Nullable String[] keys;

    private final Map<String, Entry> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Of two entries with one name, the later counts. */
    Names(List<Entry> entries) {
        table = new Entry[Integer.highestOneBit(4 * entries.size() + 1) * 2];
        keys = new String[2 * table.length];
        for (Entry entry : entries) {
            int at = search(entry.part.namespace.uri, entry.part.name);
            table[at] = entry;
            keys[2 * at] = entry.part.namespace.uri;
            keys[2 * at + 1] = entry.part.name;
            inAnyCase.put(entry.part.name, entry);
        }
    }

    boolean isEmpty() {
        return inAnyCase.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality") // Aalto and the parts intern, so this nearly always hits.
    @Nullable
    Entry find(String uri, String name) {
        int mask = table.length - 1;
        for (int at = name.hashCode() & mask; table[at] != null; at = (at + 1) & mask) {
            if (keys[2 * at + 1] == name && keys[2 * at] == uri) {
                return table[at];
            }
        }
        return table[search(uri, name)];
    }

    private int search(String uri, String name) {
        int mask = table.length - 1;
        for (int at = name.hashCode() & mask; ; at = (at + 1) & mask) {
            Entry entry = table[at];
            if (entry == null || entry.part.is(uri, name)) {
                return at;
            }
        }
    }

    /** An entry whose name differs from this one only in letter case. */
    @Nullable
    Entry inOtherCase(String uri, String name) {
        Entry entry = inAnyCase.get(name);
        return entry != null && entry.part.namespace.uri.equals(uri) ? entry : null;
    }

    /** An entry with this name in any namespace. */
    @Nullable
    Entry inAnyNamespace(String name) {
        int mask = table.length - 1;
        for (int at = name.hashCode() & mask; ; at = (at + 1) & mask) {
            Entry entry = table[at];
            if (entry == null || entry.part.name.equals(name)) {
                return entry;
            }
        }
    }
}
