package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** UUIDs to and from text. */
public final class Uuids {
    private static final int LENGTH = 36;
    private static final byte[] HEX = new byte[256];

    static {
        for (int c = 0; c < HEX.length; c++) {
            HEX[c] = (byte) Character.digit(c, 16);
        }
    }

    private Uuids() {}

    /** Reads all 32 digits, in groups of 8-4-4-4-12. The JDK would pad a group that was cut off. */
    public static @Nullable UUID toUuid(@Nullable String text, Problems problems, String at) {
        if (text == null) {
            return null;
        }
        UUID value = read(text.length() == LENGTH ? text : text.strip());
        return value != null ? value : problems.add(at, text, "is not a UUID (expected 8-4-4-4-12 hex digits)");
    }

    public static @Nullable String toText(@Nullable UUID value) {
        // The JDK already fills one byte array.
        return value == null ? null : value.toString();
    }

    private static @Nullable UUID read(String text) {
        if (text.length() != LENGTH
                || text.charAt(8) != '-'
                || text.charAt(13) != '-'
                || text.charAt(18) != '-'
                || text.charAt(23) != '-') {
            return null;
        }
        long a = four(text, 0);
        long b = four(text, 4);
        long c = four(text, 9);
        long d = four(text, 14);
        long e = four(text, 19);
        long f = four(text, 24);
        long g = four(text, 28);
        long h = four(text, 32);
        return (a | b | c | d | e | f | g | h) < 0
                ? null
                : new UUID((a << 48) | (b << 32) | (c << 16) | d, (e << 48) | (f << 32) | (g << 16) | h);
    }

    /** Four hex digits, or a negative number. */
    private static int four(String text, int from) {
        char a = text.charAt(from);
        char b = text.charAt(from + 1);
        char c = text.charAt(from + 2);
        char d = text.charAt(from + 3);
        return (a | b | c | d) > 0xff ? -1 : (HEX[a] << 12) | (HEX[b] << 8) | (HEX[c] << 4) | HEX[d];
    }
}
