package dev.coax.runtime.connect;

import org.jspecify.annotations.Nullable;

/**
 * A key tells a record from the others of its type in one connector. It is the record's id or, where there is none, a
 * stand-in that never leaves the engine.
 */
final class Keys {
    private static final String MARK = "\0";

    /** The key of every record that could not be recognised if it were read again. */
    static final String NONE = MARK;

    private Keys() {}

    static String standIn(String label) {
        return MARK + label;
    }

    static boolean isNone(String key) {
        return key.equals(NONE);
    }

    /** The key if it is an id. */
    static @Nullable String id(@Nullable String key) {
        return key == null || key.startsWith(MARK) ? null : key;
    }

    /** What problems call the record. */
    static String label(String key) {
        return key.startsWith(MARK) ? key.substring(MARK.length()) : key;
    }
}
