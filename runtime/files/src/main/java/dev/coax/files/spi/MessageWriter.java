package dev.coax.files.spi;

import java.io.IOException;

/** Writes one whole document of messages. It does not close its output, and is dropped after a failure. */
public interface MessageWriter<T> {
    /**
     * Writes the next message.
     *
     * @throws dev.coax.runtime.CoercionException if it would not read back as it is; the caller adds the origin
     */
    void write(T message) throws IOException;

    /** Ends the document, which may hold no message, and flushes it. */
    void finish() throws IOException;
}
