package dev.coax.warehouse.part;

import java.io.Serializable;
import java.util.List;

/**
 * How the records of a kind are linked.
 *
 * @param owner for the pairs of a collection, the link to their owner; otherwise -1
 * @param carried the links along which merging goes
 */
public record Shape(int owner, boolean hasLinks, List<Integer> carried, List<Key> keys) implements Serializable {
    /** A key: whether it has values among its parts, and which links. */
    public record Key(boolean hasValues, List<Integer> links) implements Serializable {}

    /** Whether these are the pairs of a collection. */
    public boolean isPairs() {
        return owner >= 0;
    }
}
