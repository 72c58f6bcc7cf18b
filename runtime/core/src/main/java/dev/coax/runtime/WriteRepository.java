package dev.coax.runtime;

import java.util.List;

/** The records of one type in a system that can be written. */
public interface WriteRepository<T> {
    /** Adds the values as new records. */
    void push(List<T> values);
}
