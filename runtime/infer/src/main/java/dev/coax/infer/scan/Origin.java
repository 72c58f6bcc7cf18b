package dev.coax.infer.scan;

import java.util.Arrays;

/** Where blocks come from: the input with this index and name. It knows their lines, once they are counted. */
sealed class Origin permits Source {
    final long index;
    final String name;

    private long[] lines = new long[1];

    Origin(long index, String name) {
        this.index = index;
        this.name = name;
    }

    /** Notes how many line ends a block has. */
    synchronized void counted(int block, long lineEnds) {
        if (block >= lines.length) {
            lines = Arrays.copyOf(lines, 2 * block);
        }
        lines[block] = lineEnds;
    }

    /** The line on which a block starts, once all before it are counted. */
    synchronized long firstLine(int block) {
        return 1 + Arrays.stream(lines).limit(block).sum();
    }

    /** How many line ends all the blocks have. */
    long lineEnds() {
        return firstLine(Integer.MAX_VALUE) - 1;
    }
}
