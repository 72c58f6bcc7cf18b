package dev.coax.migrate.table;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Packs ids into longs: a plain number is itself, and any other text is the complement of where it is kept. */
public final class Texts implements AutoCloseable {
    private static final int MOST_DIGITS = 18;

    private final Scratch scratch = new Scratch();
    private long used;

    Texts() {}

    /** The number that prints as exactly this text, or -1. */
    static long number(String text) {
        int length = text.length();
        if (length == 0 || length > MOST_DIGITS || (length > 1 && text.charAt(0) == '0')) {
            return -1;
        }
        long number = 0;
        for (int i = 0; i < length; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        return number;
    }

    /** Keeps the text. */
    public long pack(String text) {
        long number = number(text);
        return number >= 0 ? number : keep(text.getBytes(UTF_8));
    }

    /** The text that was packed. */
    public String unpack(long packed) {
        return packed >= 0 ? Long.toString(packed) : new String(bytes(packed), UTF_8);
    }

    /** The UTF-8 of a packed text that is no number. */
    public byte[] bytes(long packed) {
        byte[] bytes = new byte[(int) scratch.get(~packed)];
        long word = 0;
        for (int i = 0; i < bytes.length; i++) {
            word = i % Long.BYTES == 0 ? scratch.get(~packed + 1 + i / Long.BYTES) : word >>> Byte.SIZE;
            bytes[i] = (byte) word;
        }
        return bytes;
    }

    /** Whether a packed text that is no number has just this UTF-8. */
    boolean matches(long packed, byte[] bytes) {
        boolean same = scratch.get(~packed) == bytes.length;
        for (int i = 0; same && i < bytes.length; i += Long.BYTES) {
            same = scratch.get(~packed + 1 + i / Long.BYTES) == word(bytes, i);
        }
        return same;
    }

    /** Stores the length, and then eight bytes to a long. */
    long keep(byte[] bytes) {
        long at = used;
        scratch.atLeast(at + 1 + Math.ceilDiv(bytes.length, Long.BYTES));
        scratch.set(used++, bytes.length);
        for (int i = 0; i < bytes.length; i += Long.BYTES) {
            scratch.set(used++, word(bytes, i));
        }
        return ~at;
    }

    private static long word(byte[] bytes, int from) {
        long word = 0;
        for (int i = Math.min(bytes.length, from + Long.BYTES) - 1; i >= from; i--) {
            word = (word << Byte.SIZE) | (bytes[i] & 0xFF);
        }
        return word;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
