package dev.coax.runtime.connect;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sightings by hash. Those whose objects are gone are swept out when they are many, or it is full, which costs far less than a
 * reference queue and a node for each.
 */
final class Sightings {
    private static final int SMALLEST = 16;
    private static final int SAMPLES = 16;

    private HashChains chains = new HashChains(SMALLEST);
    private @Nullable Sighting[] entries = new Sighting[SMALLEST + 1];

    private final Collected collected = new Collected();

    void add(int hash, Sighting sighting) {
        if (chains.isFull() || areMostlyGone()) {
            sweep();
        }
        entries[chains.add(hash)] = sighting;
    }

    /** The newest with this hash that passes the test. */
    @Nullable
    Sighting find(int hash, Predicate<Sighting> test) {
        return entries[entryOf(hash, test)];
    }

    void remove(int hash, Predicate<Sighting> test) {
        entries[entryOf(hash, test)] = null;
    }

    private int entryOf(int hash, Predicate<Sighting> test) {
        for (int entry = chains.last(hash); entry != 0; entry = chains.before(entry)) {
            Sighting sighting = entries[entry];
            if (sighting != null && test.test(sighting)) {
                return entry;
            }
        }
        return 0;
    }

    /** Looks at a few entries, once after each garbage collection. */
    private boolean areMostlyGone() {
        if (!collected.again()) {
            return false;
        }
        int gone = 0;
        for (long i = 1; i <= SAMPLES; i++) {
            gone += isGone(entries[(int) (i * chains.size() / SAMPLES)]) ? 1 : 0;
        }
        return gone > SAMPLES / 2;
    }

    private static boolean isGone(@Nullable Sighting sighting) {
        return sighting == null || sighting.refersTo(null);
    }

    private void sweep() {
        int alive = 0;
        for (int entry = 1; entry < entries.length; entry++) {
            if (isGone(entries[entry])) {
                entries[entry] = null;
            } else {
                alive++;
            }
        }
        HashChains old = chains;
        @Nullable Sighting[] all = entries;
        chains = new HashChains(2 * alive + SMALLEST);
        entries = new Sighting[2 * alive + SMALLEST + 1];
        for (int entry = 1; entry < all.length; entry++) {
            if (all[entry] != null) {
                entries[chains.add(old.hashOf(entry))] = all[entry];
            }
        }
    }
}
