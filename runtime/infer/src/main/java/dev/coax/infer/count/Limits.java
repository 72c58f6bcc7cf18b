package dev.coax.infer.count;

import java.io.Serializable;

/**
 * How much a tally may hold. The rules look only at the values of one place, and more values never undo one, so what is
 * coarsened does not depend on the order of the input. Only the last resort, on the size of the whole, does.
 *
 * @param paths the weight past which the records of a place merge, and then become a map
 * @param values how many distinct values to keep at each place
 */
public record Limits(int paths, int values) implements Serializable {
    /** Keeps whatever there is. */
    public static final Limits NONE = new Limits(Integer.MAX_VALUE, Integer.MAX_VALUE);

    private static final int HEAVY_FIELDS = 50;
    private static final int FULL_PLACES = 5;
    private static final int CHARACTERS_PER_PATH = 64;

    /** What a part adds to the weight of its owner. A few large maps do not make a map of the record around them. */
    long share(long weight) {
        return Math.min(weight, Math.max(1, paths / HEAVY_FIELDS));
    }

    /** The size of the whole past which the last resort sets in. */
    long size() {
        return (long) FULL_PLACES * Math.max(paths, 10_000);
    }

    /** The least size of a part that the last resort takes. */
    long largePart() {
        return size() / (2 * HEAVY_FIELDS);
    }

    /** What a key or a label weighs beyond the path that it names. */
    static int surcharge(String text) {
        return text.length() / CHARACTERS_PER_PATH;
    }
}
