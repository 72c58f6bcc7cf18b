package dev.coax.runtime.connect;

import java.util.BitSet;

/**
 * A set of ids that is small enough to keep for a whole pull: bits for numbers that lie close together, and a 64-bit
 * fingerprint for any other id. Among five million of those, two share a fingerprint about once in a million pulls,
 * which reports a duplicate that is none.
 */
public final class SeenIds {
    private static final int LONGEST_NUMBER = 18;

    private final BitSet numbers = new BitSet();
    private long firstNumber = -1;
    private long size;
    private long[] fingerprints = new long[4];
    private int fingerprintCount;

    /** Starts empty. */
    public SeenIds() {}

    /** Adds the id, and returns whether it is new. */
    public boolean add(String id) {
        if (contains(id)) {
            return false;
        }
        if (firstNumber < 0) {
            firstNumber = number(id);
        }
        int bit = bit(id);
        // Bits are used only where they take no more room than fingerprints would.
        if (bit >= 0 && bit / Long.SIZE <= size + Long.SIZE) {
            numbers.set(bit);
        } else {
            addFingerprint(fingerprint(id));
        }
        size++;
        return true;
    }

    boolean contains(String id) {
        int bit = bit(id);
        return (bit >= 0 && numbers.get(bit)) || (fingerprintCount > 0 && fingerprints[slot(fingerprint(id))] != 0);
    }

    /** Numbers above the first take the even bits, and those below it the odd ones. */
    private int bit(String id) {
        long number = number(id);
        if (number < 0 || firstNumber < 0) {
            return -1;
        }
        long bit = number >= firstNumber ? 2 * (number - firstNumber) : 2 * (firstNumber - number) - 1;
        return bit < Integer.MAX_VALUE ? (int) bit : -1;
    }

    private void addFingerprint(long fingerprint) {
        if (++fingerprintCount > fingerprints.length / 4 * 3) {
            long[] old = fingerprints;
            fingerprints = new long[old.length * 2];
            for (long kept : old) {
                if (kept != 0) {
                    fingerprints[slot(kept)] = kept;
                }
            }
        }
        fingerprints[slot(fingerprint)] = fingerprint;
    }

    private int slot(long fingerprint) {
        int mask = fingerprints.length - 1;
        int slot = (int) fingerprint & mask;
        while (fingerprints[slot] != 0 && fingerprints[slot] != fingerprint) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** The number that the id spells in the one usual way, or -1. */
    public static long number(String id) {
        if (id.isEmpty() || id.length() > LONGEST_NUMBER || (id.length() > 1 && id.charAt(0) == '0')) {
            return -1;
        }
        long number = 0;
        for (int i = 0; i < id.length(); i++) {
            char digit = id.charAt(i);
            if (digit < '0' || digit > '9') {
                return -1;
            }
            number = number * 10 + (digit - '0');
        }
        return number;
    }

    /** A well-mixed hash. It is never 0, which marks a free slot. */
    public static long fingerprint(String id) {
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < id.length(); i++) {
            hash = (hash ^ id.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return hash == 0 ? 1 : hash;
    }
}
