package dev.coax.infer.count;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Looks at eight bytes at once. A byte is marked by its high bit. */
final class Words {
    static final long ONES = 0x0101010101010101L;
    static final long MARKS = ONES << 7;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private Words() {}

    /** Eight bytes, of which the first is the highest. */
    static long at(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    /** Marks the bytes from one ASCII character to another. */
    static long between(long word, char first, char last) {
        long low = word & ~MARKS;
        return ((low + (0x80 - first) * ONES) ^ (low + (0x7F - last) * ONES)) & (~word & MARKS);
    }

    /** The index of the first byte that is not zero, or 8. */
    static int first(long word) {
        return Long.numberOfLeadingZeros(word) / Byte.SIZE;
    }
}
