package dev.coax.files;

import dev.coax.runtime.connect.SeenIds;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The numbers of messages by the hashes of their keys, in 16 to 26 bytes each. A key may have any number of them. */
final class KeyTable {
    private int[] hashes = new int[64];
    private int[] numbers = new int[64];
    // Entries count from 1 in these two, so that 0 ends a chain.
    private int[] earlier = new int[64];
    private int[] latest = new int[64];
    private int size;

    void add(String key, int number) {
        if (size == hashes.length) {
            int length = size + size / 2;
            hashes = Arrays.copyOf(hashes, length);
            numbers = Arrays.copyOf(numbers, length);
            earlier = new int[length];
            latest = new int[length];
            for (int entry = 0; entry < size; entry++) {
                link(entry);
            }
        }
        hashes[size] = hash(key);
        numbers[size] = number;
        link(size++);
    }

    /** Gives every number that has the key, and rarely one that has another. */
    void forEach(String key, IntConsumer each) {
        int hash = hash(key);
        for (int entry = latest[bucket(hash)]; entry != 0; entry = earlier[entry - 1]) {
            if (hashes[entry - 1] == hash) {
                each.accept(numbers[entry - 1]);
            }
        }
    }

    private void link(int entry) {
        int bucket = bucket(hashes[entry]);
        earlier[entry] = latest[bucket];
        latest[bucket] = entry + 1;
    }

    private int bucket(int hash) {
        return Math.floorMod(hash, latest.length);
    }

    private static int hash(String key) {
        return (int) SeenIds.fingerprint(key);
    }
}
