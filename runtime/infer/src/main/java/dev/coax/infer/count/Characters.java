package dev.coax.infer.count;

import java.util.Arrays;

/** Classes of characters, as bits, so that a run is checked with no branch for each. */
final class Characters {
    static final int NOT_HEX = 1;
    static final int CAPITAL = 2;
    static final int NOT_IN_HOST = 4;
    static final int NOT_IN_URL = 8;

    /** May stand in a URL, but not everywhere. */
    static final int PERCENT_OR_HASH = 16;

    private static final byte[] CLASSES = new byte[256];

    static {
        Arrays.fill(CLASSES, (byte) (NOT_HEX | NOT_IN_HOST | NOT_IN_URL));
        set("0123456789abcdef", 0);
        set("ABCDEF", CAPITAL);
        set("ghijklmnopqrstuvwxyzGHIJKLMNOPQRSTUVWXYZ-._", NOT_HEX);
        set("~!$&'()*+,;=:@/?", NOT_HEX | NOT_IN_HOST);
        set("%#", NOT_HEX | NOT_IN_HOST | PERCENT_OR_HASH);
    }

    private Characters() {}

    private static void set(String characters, int classes) {
        for (int i = 0; i < characters.length(); i++) {
            CLASSES[characters.charAt(i)] = (byte) classes;
        }
    }

    static int of(byte character) {
        return CLASSES[character & 0xFF];
    }

    /** The classes that any character of a run has. */
    static int in(byte[] text, int from, int to) {
        int classes = 0;
        for (int at = from; at < to; at++) {
            classes |= of(text[at]);
        }
        return classes;
    }
}
