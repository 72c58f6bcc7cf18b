package dev.coax.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one block came to: values, and perhaps then a failure. Its lines count from the start of the block. */
final class Batch<R> {
    final Blocks.Block block;
    final List<R> values = new ArrayList<>();

    /** The lines that were passed; or, after a failure, those before it. */
    int lines;

    @Nullable
    Failure failure;

    /** What follows a bad line, unless that shows the input not to be JSON Lines. */
    Blocks.@Nullable Block rest;

    /** Whether that line ended before its value. */
    boolean isCutOff;

    // The line, start and end of each value.
    private int[] places = new int[32];

    /** Throws a failure, once its place in the whole input is known. */
    interface Failure {
        void raise(long linesBefore);
    }

    Batch(Blocks.Block block) {
        this.block = block;
    }

    void add(R value, int from, int to) {
        int at = 3 * values.size();
        if (at + 3 > places.length) {
            places = Arrays.copyOf(places, 4 * places.length);
        }
        places[at] = lines + 1;
        places[at + 1] = from;
        places[at + 2] = to;
        values.add(value);
    }

    int line(int index) {
        return places[3 * index];
    }

    byte[] excerpt(int index) {
        return Arrays.copyOfRange(block.bytes(), places[3 * index + 1], places[3 * index + 2]);
    }
}
