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
        for (int at = from; ; at++) {
            for (; at <= limit - Long.BYTES; at += Long.BYTES) {
                long word = Words.at(text, at);
                long usual = Words.between(word, 'a', 'z') | Words.between(word, '-', '.');
                if (usual != Words.MARKS) {
                    at += Words.first(usual ^ Words.MARKS);
                    break;
                }
            }
            if (at == limit || (of(text[at]) & NOT_IN_HOST) != 0) {
                return at;
            }
        }
    }

    /** The first character that cannot be just anywhere in a path or query, or else the limit. */
    static int endOfPath(byte[] text, int from, int limit) {
        for (int at = from; ; at++) {
            for (; at <= limit - Long.BYTES; at += Long.BYTES) {
                long word = Words.at(text, at);
                long usual = Words.between(word, 'a', 'z')
                        | Words.between(word, '&', ';')
                        | Words.between(word, '?', 'Z')
                        | Words.between(word, '_', '_');
                if (usual != Words.MARKS) {
                    at += Words.first(usual ^ Words.MARKS);
                    break;
                }
            }
            if (at == limit || (of(text[at]) & NOT_IN_PATH) != 0) {
                return at;
            }
        }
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
