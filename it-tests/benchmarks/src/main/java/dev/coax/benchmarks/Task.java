package dev.coax.benchmarks;

import java.nio.file.Path;

/**
 * Work that Coax and one other contender can do at any size.
 *
 * @param usual the usual size, in units
 * @param other the peer's name, or "floor" for code that does only what the work cannot do without
 */
public record Task(String name, int usual, String units, String other, Setup setup) {
    /** Makes a contender's turn. Both get the same empty folder for each size. */
    public interface Setup {
        Turn prepare(boolean isCoax, int size, Path folder) throws Exception;
    }
}
