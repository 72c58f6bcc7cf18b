package dev.coax.xml.binding;

import java.util.List;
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

    /** Of two entries with one name, the later counts. */
    Names(List<Entry> entries) {
        table = new Entry[Integer.highestOneBit(8 * entries.size() + 1) * 2];
        for (Entry entry : entries) {
            table[search(entry.part.namespace.uri, entry.part.name)] = entry;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Aalto and the parts intern, so this nearly always hits.
    @Nullable
    Entry find(String uri, String name) {
        Entry first = table[name.hashCode() & (table.length - 1)];
        boolean isSame = first != null && first.part.name == name && first.part.namespace.uri == uri;
        return isSame ? first : table[search(uri, name)];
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

    /** An entry with this name in any namespace. */
    @Nullable
    Entry namesake(String name) {
        int mask = table.length - 1;
        for (int at = name.hashCode() & mask; ; at = (at + 1) & mask) {
            Entry entry = table[at];
            if (entry == null || entry.part.name.equals(name)) {
                return entry;
            }
        }
    }
}
