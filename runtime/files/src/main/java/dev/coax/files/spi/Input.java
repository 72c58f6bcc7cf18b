package dev.coax.files.spi;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.spi.Position;
import java.io.InputStream;
import java.util.List;

/**
 * Bytes to read, already decompressed but not buffered.
 *
 * @param name the file's path, or what else problems call the input
 */
public record Input(String name, InputStream bytes) {
    /** The origin of a problem: {@code orders.json, line 3, column 7}. A line or column below 1 is left out. */
    public String at(long line, long column) {
        return place(name, line, column);
    }

    /** As {@link #at}, for an input of this name. */
    public static String place(String name, long line, long column) {
        return new Position(name, line, column).toString();
    }

    /** The failure of the input as such, for a reason that is a sentence: {@code The file is cut off}. */
    public CoercionException fault(long line, long column, String sentence) {
        return new CoercionException(List.of(new Problem(at(line, column), "", null, sentence, null)));
    }

    /** The same problems, at this place. */
    public CoercionException locate(CoercionException failure, long line, long column) {
        String origin = at(line, column);
        return new CoercionException(
                failure.problems().stream().map(problem -> problem.in(origin)).toList());
    }
}
