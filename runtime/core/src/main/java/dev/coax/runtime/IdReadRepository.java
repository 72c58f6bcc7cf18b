package dev.coax.runtime;

import java.util.List;

/** Records that can be read by id. */
public interface IdReadRepository<T> extends ReadRepository<T> {
    /**
     * Reads the records with these ids. A repository of messages may answer in any order and leave out ids that it does
     * not have. A connector's repository answers in order, and a missing id is a problem.
     */
    List<T> pullId(List<String> ids);
}
