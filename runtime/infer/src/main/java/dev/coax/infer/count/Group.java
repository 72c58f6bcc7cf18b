package dev.coax.infer.count;

import dev.coax.infer.Addend;

/** The arrays, or the records, that have one label at one place. */
abstract class Group<G extends Group<G>> extends Part {
    long count;

    /** Takes over all that another has counted. That one must not be used again. */
    abstract void absorb(G other);

    /** Whether it has given up its keys, and so can have no label. */
    boolean isMap() {
        return false;
    }

    abstract Addend freeze(String label, boolean merged);
}
