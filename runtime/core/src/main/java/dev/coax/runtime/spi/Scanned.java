package dev.coax.runtime.spi;

import dev.coax.runtime.Unreadable;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A repository of messages that can only be read from front to back, such as a file. A connector has it build indexes,
 * and names each record by its position.
 */
public interface Scanned<T> {
    /** A message, and where it starts. */
    record Found<T>(T message, Position position) {}

    /** Finds messages by key. */
    interface Index<T> {
        /** The messages with any of these keys, each once, in the order of the repository. */
        List<Found<T>> find(List<String> keys);

        /** As {@link #find(List)}, past bad records. If a key is not found, it tells of one, which might hold it. */
        default List<Found<T>> find(List<String> keys, Consumer<Unreadable> unreadable) {
            return find(keys);
        }
    }

    /** Every message. The caller closes the stream. */
    Stream<Found<T>> scan();

    /** As {@link #scan()}, reading on past a bad record where the format allows that. */
    default Stream<Found<T>> scan(Consumer<Unreadable> unreadable) {
        return scan();
    }

    /** An index by the keys that the function lists for each message. It reads nothing until it is asked. */
    Index<T> index(BiConsumer<? super T, Consumer<@Nullable String>> keys);
}
