package dev.coax.csv;

/**
 * What each column has shown of its decimal mark or its order of day and month. It only ever refuses a cell: no value
 * depends on the rows before it.
 */
final class Conventions {
    static final char NONE = 0;

    private final char[] shown;
    private final long[] lines;

    /** The line that is being read. */
    long line;

    Conventions(int columns) {
        shown = new char[columns];
        lines = new long[columns];
    }

    /** Notes a cell's convention, and returns whether its column has shown no other. */
    boolean agrees(int column, char convention) {
        if (shown[column] == NONE) {
            shown[column] = convention;
            lines[column] = line;
        }
        return shown[column] == convention;
    }

    char of(int column) {
        return shown[column];
    }

    /** The reason for a cell that does not agree. */
    String mixed(int column, String here, String there) {
        return "has " + here + ", but line " + lines[column] + " has " + there + ": the column mixes two conventions";
    }
}
