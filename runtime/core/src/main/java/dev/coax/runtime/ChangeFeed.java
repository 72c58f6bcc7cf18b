package dev.coax.runtime;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Optional for a repository of messages: reads only what has changed. */
public interface ChangeFeed<T> {
    /**
     * Records that are new or changed. Some may not be, and some may come twice.
     *
     * @param records the caller closes it
     * @param cursor where the next reading starts, once the stream has ended; {@code null} for the beginning
     */
    record Changed<T>(Stream<T> records, Supplier<@Nullable String> cursor) {}

    /**
     * Reads every record that changed since the reading that gave this cursor began, or every record if it is
     * {@code null}.
     *
     * @param unreadable as for {@link PerRecordReads}
     */
    Changed<T> pullChanged(@Nullable String cursor, Consumer<Unreadable> unreadable);

    /** Whether it can, for a repository that depends on how it is set up. */
    default boolean canPullChanged() {
        return true;
    }
}
