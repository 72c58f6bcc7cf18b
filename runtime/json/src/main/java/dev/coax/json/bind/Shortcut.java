package dev.coax.json.bind;

import org.jspecify.annotations.Nullable;

/** A faster way to read a message, which gives Jackson's answer or none. */
public interface Shortcut<T> {
    /** The message that is all of these bytes; or null, and then Jackson reads them or says what is wrong. */
    @Nullable
    T read(byte[] bytes, int from, int to);
}
