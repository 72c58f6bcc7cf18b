package dev.coax.runtime;

import java.util.List;

/** Records that get an id when they are written. */
public interface IdWriteRepository<T> extends WriteRepository<T> {
    /** Adds the values as new records, and returns their ids in the same order. */
    List<String> pushId(List<T> values);
}
