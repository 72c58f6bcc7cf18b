package dev.coax.runtime.connect;

import dev.coax.runtime.spi.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record that an object stands for.
 *
 * @param home a token for one type in one connector, which does not keep the connector alive
 * @param generation how often the key was rolled back, after which it may name another record
 * @param pulledFrom the name of the repository, if the object was read from it
 * @param position where its message starts, if it was read from a file
 * @param owners those that its message named, if it was read
 */
record Place(
        Object home,
        String key,
        int generation,
        @Nullable String pulledFrom,
        @Nullable Position position,
        List<Belonging> owners) {
    /** Names one record, and no other, within a home, without keeping that home alive. */
    record Lasting(String key, int generation) {}

    Lasting lasting() {
        return new Lasting(key, generation);
    }
}
