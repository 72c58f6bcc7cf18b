package dev.coax.cli.generate.tables;

import java.util.Arrays;

/** The distinct values of a column with the smallest hashes: all of a small one, and a fair sample of a large one. */
final class Sketch {
    private static final int SIZE = 1024;

    private final long[] hashes = new long[SIZE];
    private int size;
    private boolean hasRepeat;

    /** A hash of the value's text, so that 7 and "7" have the same. */
    static long hash(Object value) {
        String text = value.toString();
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = (hash + text.charAt(i)) * 0x9e3779b97f4a7c15L;
            hash ^= hash >>> 32;
        }
        return hash;
    }

    void add(long hash) {
        if (size == SIZE && hash > hashes[SIZE - 1]) {
            return;
        }
        int found = Arrays.binarySearch(hashes, 0, size, hash);
        hasRepeat |= found >= 0;
        if (found < 0) {
            int place = -found - 1;
            size = Math.min(size + 1, SIZE);
            System.arraycopy(hashes, place, hashes, place + 1, size - place - 1);
            hashes[place] = hash;
        }
    }

    /** Whether it holds every value. */
    boolean isWhole() {
        return size < SIZE;
    }

    /** If not, the column may still have a repeat outside the sample. */
    boolean hasRepeat() {
        return hasRepeat;
    }

    /** The number of values that the other is seen to have too; or -1 if it is seen to lack one. */
    int sharedWith(Sketch other) {
        int shared = 0;
        while (shared < size && (other.isWhole() || hashes[shared] <= other.hashes[SIZE - 1])) {
            if (Arrays.binarySearch(other.hashes, 0, other.size, hashes[shared++]) < 0) {
                return -1;
            }
        }
        return shared;
    }
}
