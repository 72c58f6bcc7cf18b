package dev.coax.runtime.connect;

/**
 * Numbers entries in the order of their adding, and finds them by hash. It holds only arrays of numbers, which cost the
 * garbage collector nothing. Entries count from 1, so that 0 ends a chain.
 */
public final class HashChains {
    private final int[] hashes;
    private final int[] earlier;
    private final int[] latest;
    private int size;

    /** Room for so many entries. */
    public HashChains(int capacity) {
        hashes = new int[capacity + 1];
        earlier = new int[capacity + 1];
        latest = new int[Integer.highestOneBit(capacity) * 2];
    }

    /** The same entries, with room for so many in all. */
    public HashChains grownTo(int capacity) {
        HashChains grown = new HashChains(capacity);
        for (int entry = 1; entry <= size; entry++) {
            grown.add(hashes[entry]);
        }
        return grown;
    }

    /** How many entries there are. */
    public int size() {
        return size;
    }

    /** Whether there is no room for another. */
    public boolean isFull() {
        return size + 1 == hashes.length;
    }

    /** Adds an entry, and returns its number. */
    public int add(int hash) {
        hashes[++size] = hash;
        earlier[size] = latest[bucket(hash)];
        latest[bucket(hash)] = size;
        return size;
    }

    /** The hash that an entry was added with. */
    public int hashOf(int entry) {
        return hashes[entry];
    }

    /** The last entry with this hash, or 0. */
    public int last(int hash) {
        return matching(latest[bucket(hash)], hash);
    }

    /** The entry with the same hash that came before this one, or 0. */
    public int before(int entry) {
        return matching(earlier[entry], hashes[entry]);
    }

    private int matching(int from, int hash) {
        int entry = from;
        while (entry != 0 && hashes[entry] != hash) {
            entry = earlier[entry];
        }
        return entry;
    }

    private int bucket(int hash) {
        return (hash ^ (hash >>> 16)) & (latest.length - 1);
    }
}
