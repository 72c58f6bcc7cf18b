package dev.coax.files;

import dev.coax.runtime.connect.HashChains;
import dev.coax.runtime.connect.SeenIds;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The numbers of messages by the hashes of their keys. A key may have any number of them. */
final class KeyTable {
    private HashChains chains = new HashChains(63);
    private int[] numbers = new int[64];

    void add(String key, int number) {
        if (chains.isFull()) {
            numbers = Arrays.copyOf(numbers, numbers.length + numbers.length / 2);
            chains = chains.grownTo(numbers.length - 1);
        }
        numbers[chains.add(hash(key))] = number;
    }

    /** Gives every number that has the key, and rarely one that has another. */
    void forEach(String key, IntConsumer each) {
        for (int entry = chains.last(hash(key)); entry != 0; entry = chains.before(entry)) {
            each.accept(numbers[entry]);
        }
    }

    private static int hash(String key) {
        return (int) SeenIds.fingerprint(key);
    }
}
