package dev.coax.runtime;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Optional for a repository of messages: reads on past a record from which it can make no message, after telling the
 * consumer. Whatever leaves the rest in doubt, such as a cut-off input, is still thrown.
 */
public interface PerRecordReads<T> {
    /** As {@link ReadRepository#pull()}. */
    Stream<T> pull(Consumer<Unreadable> unreadable);

    /** As {@link IdReadRepository#pullId}. */
    List<T> pullId(List<String> ids, Consumer<Unreadable> unreadable);
}
