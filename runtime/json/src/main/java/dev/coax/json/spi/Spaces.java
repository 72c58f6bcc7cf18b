package dev.coax.json.spi;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds white space and line ends in UTF-8 without decoding it. */
public final class Spaces {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Spaces() {}

    public static boolean isSpace(int b) {
        return b == ' ' || b == '\t' || isLineEnd(b);
    }

    public static boolean isLineEnd(int b) {
        return b == '\n' || b == '\r';
    }

    public static int skipSpace(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && isSpace(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The first CR or LF, or else the end. */
    public static int lineEnd(byte[] bytes, int from, int to) {
        int at = from;
        while (at <= to - Long.BYTES) {
            // The lowest bit of this marks the first of eight bytes that is CR or less.
            long word = (long) LONGS.get(bytes, at);
            long low = (word - 0x0E0E0E0E0E0E0E0EL) & ~word & 0x8080808080808080L;
            if (low == 0) {
                at += Long.BYTES;
            } else {
                at += Long.numberOfTrailingZeros(low) / Byte.SIZE;
                if (isLineEnd(bytes[at])) {
                    return at;
                }
                at++;
            }
        }
        while (at < to && !isLineEnd(bytes[at])) {
            at++;
        }
        return at;
    }
}
