package dev.coax.migrate.table;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.MemorySegment;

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
        MemorySegment memory = scratch.memory();
        byte[] bytes = new byte[memory.get(JAVA_INT_UNALIGNED, ~packed)];
        MemorySegment.copy(memory, JAVA_BYTE, ~packed + Integer.BYTES, bytes, 0, bytes.length);
        return bytes;
    }

    long keep(byte[] bytes) {
        long at = used;
        used += Integer.BYTES + bytes.length;
        MemorySegment memory = scratch.atLeast(used);
        memory.set(JAVA_INT_UNALIGNED, at, bytes.length);
        MemorySegment.copy(bytes, 0, memory, JAVA_BYTE, at + Integer.BYTES, bytes.length);
        return ~at;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
