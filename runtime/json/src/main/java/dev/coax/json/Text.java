package dev.coax.json;

import dev.coax.json.bind.Faults;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds things in UTF-8 without decoding it. */
final class Text {
    static final byte[] BOM = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Text() {}

    /** Where the text starts, after any byte order mark. It refuses UTF-16, whose errors would otherwise mislead. */
    static int start(byte[] bytes, int from, int to) {
        if (to - from >= 2 && (bytes[from] == 0 || bytes[from + 1] == 0 || (bytes[from] & 0xFE) == 0xFE)) {
            throw Faults.at(null, null, "The text is not UTF-8, as JSON must be: it looks like UTF-16");
        }
        return to - from >= BOM.length
                        && bytes[from] == BOM[0]
                        && bytes[from + 1] == BOM[1]
                        && bytes[from + 2] == BOM[2]
                ? from + BOM.length
                : from;
    }

    static boolean isSpace(int b) {
        return b == ' ' || b == '\t' || isLineEnd(b);
    }

    static boolean isLineEnd(int b) {
        return b == '\n' || b == '\r';
    }

    static int skipSpace(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && isSpace(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The first CR or LF, or else the end. */
    static int lineEnd(byte[] bytes, int from, int to) {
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
