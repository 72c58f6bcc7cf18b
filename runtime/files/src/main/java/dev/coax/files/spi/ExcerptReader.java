package dev.coax.files.spi;

import java.io.IOException;

/** A reader whose messages can be put aside as bytes, so that looking them up by id needs little memory. */
public interface ExcerptReader<T> extends MessageReader<T> {
    /** The last message as bytes, in a form of the reader's own. */
    byte[] excerpt() throws IOException;

    /** A message equal to the one that gave the excerpt. This works after the reader is closed. */
    T restore(byte[] excerpt) throws IOException;
}
