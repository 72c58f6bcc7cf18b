package dev.coax.runtime.spi;

/**
 * A place in a file or stream.
 *
 * @param line from 1, or 0 if there is none
 * @param column from 1, or 0 if there is none
 */
public record Position(String input, long line, long column) {
    /** As problems give it: {@code orders.json, line 3, column 7}. */
    @Override
    public String toString() {
        return input + (line > 0 ? ", line " + line : "") + (column > 0 ? ", column " + column : "");
    }
}
