package dev.coax.runtime;

import java.util.stream.Stream;

/** The records of one type in a system that can be read. */
public interface ReadRepository<T> {
    /** Streams every record. The caller closes the stream. */
    Stream<T> pull();
}
