package dev.coax.runtime;

import java.util.List;

/**
 * For the exception of a push that is not all or nothing. A connector remembers the records that are done, so that
 * pushing again does not double them.
 */
public interface PartlyWritten {
    /** What became of each record of the push, in order. */
    List<Outcome> outcomes();
}
