package dev.coax.infer.count;

import tools.jackson.core.JsonParser;

/**
 * A look at the bytes of the parser's token, where they are in memory. That settles most strings and decimals for less
 * than it costs to decode them. The parser still checks them.
 */
final class Peek {
    static final Peek NONE = new Peek(new byte[0], 0);

    /** What {@link #rank} gives where it cannot tell. */
    static final long UNRANKED = Long.MIN_VALUE;

    private static final long HTTP = 0x68747470L;

    /** How far beyond a token this reads. */
    private static final int REACH = 16;

    final byte[] bytes;

    /** Where the parser started. */
    private final int from;

    Peek(byte[] bytes, int from) {
        this.bytes = bytes;
        this.from = from;
    }

    /** Where the parser's token starts, or -1 if that is not known or too near the end. */
    int start(JsonParser parser) {
        long at = from + parser.currentTokenLocation().getByteOffset();
        return at < bytes.length - REACH ? (int) at : -1;
    }

    /** Whether the first characters of a string leave any format open. An escape could stand for anything. */
    boolean mayHaveFormat(int at) {
        long word = Words.at(bytes, at);
        return word >>> Integer.SIZE == HTTP
                || bytes[at + 4] == '-'
                || bytes[at + 8] == '-'
                || bytes[at + 8] == '\\'
                || Words.between(word, '\\', '\\') != 0;
    }

    /** The first quote or backslash from here, or -1. */
    int stop(int start) {
        for (int at = start; at < bytes.length - Long.BYTES; at += Long.BYTES) {
            long word = Words.at(bytes, at);
            long stops = Words.between(word, '"', '"') | Words.between(word, '\\', '\\');
            if (stops != 0) {
                return at + Words.first(stops);
            }
        }
        return -1;
    }

    /**
     * Orders decimals without reading them: one of a lower rank is not the greater. The rank is the place of the point,
     * and then the first seven characters.
     */
    long rank(int start, int length) {
        int minus = bytes[start] == '-' ? 1 : 0;
        int at = start + minus;
        int rest = length - minus;
        long head = Words.at(bytes, at) & (-1L << (Byte.SIZE * Math.max(0, Long.BYTES - rest)));
        long all = head;
        for (int i = rest - Long.BYTES; i > 0; i -= Long.BYTES) {
            all |= Words.at(bytes, at + i);
        }
        // Only the e of an exponent has bit 6, and only the point lacks bit 4.
        long point = Words.first(~head & (0x10 * Words.ONES));
        if ((all & (0x40 * Words.ONES)) != 0 || point == Long.BYTES) {
            return UNRANKED;
        }
        return ((point << (Long.SIZE - Byte.SIZE)) | (head >>> Byte.SIZE)) * (1 - 2L * minus);
    }
}
