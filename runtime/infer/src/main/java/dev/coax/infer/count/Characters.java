package dev.coax.infer.count;

import java.util.Arrays;

/** Classes of characters, as bits, so that a run is checked with no branch for each. */
final class Characters {
    static final int NOT_HEX = 1;
    static final int CAPITAL = 2;
    private static final int NOT_IN_HOST = 4;
    private static final int NOT_IN_PATH = 8;

    private static final byte[] CLASSES = new byte[256];

    static {
        Arrays.fill(CLASSES, (byte) (NOT_HEX | NOT_IN_HOST | NOT_IN_PATH));
        set("0123456789abcdef", 0);
        set("ABCDEF", CAPITAL);
        set("ghijklmnopqrstuvwxyzGHIJKLMNOPQRSTUVWXYZ-._", NOT_HEX);
        set("~!$&'()*+,;=:@/?", NOT_HEX | NOT_IN_HOST);
    }

    private Characters() {}

    private static void set(String characters, int classes) {
        for (int i = 0; i < characters.length(); i++) {
            CLASSES[characters.charAt(i)] = (byte) classes;
        }
    }

    private static int of(byte character) {
        return CLASSES[character & 0xFF];
    }

    /** The first character that cannot be in a host's name, or else the limit. */
    static int endOfHost(byte[] text, int from, int limit) {
        return end(text, from, limit, NOT_IN_HOST);
    }

    /** The first character that cannot be just anywhere in a path or query, or else the limit. */
    static int endOfPath(byte[] text, int from, int limit) {
        return end(text, from, limit, NOT_IN_PATH);
    }

    private static int end(byte[] text, int from, int limit, int stop) {
        int at = from;
        while (at < limit) {
            if (at < limit - Long.BYTES) {
                long unusual = unusual(Words.at(text, at), stop);
                if (unusual == 0) {
                    at += Long.BYTES;
                    continue;
                }
                at += Words.first(unusual);
            }
            if ((of(text[at]) & stop) != 0) {
                break;
            }
            at++;
        }
        return at;
    }

    /** Marks the bytes that may be of this class. */
    private static long unusual(long word, int stop) {
        long letters = Words.between(word | (0x20 * Words.ONES), 'a', 'z');
        long others = stop == NOT_IN_HOST ? Words.between(word, '-', '.') : Words.between(word, '&', ';');
        return (letters | others) ^ Words.MARKS;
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
