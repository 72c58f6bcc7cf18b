package dev.coax.files.spi;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the messages of one input in order. It does not close the input; closing it stops any work in the background. */
public interface MessageReader<T> extends Closeable {
    /**
     * The next message, or {@code null} once the whole input is read and known to be complete. It is not called again
     * after that, or after a failure unless {@link #skip} allows it.
     *
     * @throws dev.coax.runtime.CoercionException for bad input, with the {@linkplain Input#at place} as each origin
     */
    @Nullable
    T next() throws IOException;

    /**
     * After {@link #next} has found bad input, moves past the record that holds it. Returns false if the fault is not
     * that of one record, or leaves in doubt where the next starts.
     */
    default boolean skip() throws IOException {
        return false;
    }

    /** The line on which the last message starts, from 1. */
    long line();

    /** The column in which it starts, from 1; or 0 in a format whose messages each start a line. */
    default long column() {
        return 0;
    }

    @Override
    default void close() throws IOException {}
}
