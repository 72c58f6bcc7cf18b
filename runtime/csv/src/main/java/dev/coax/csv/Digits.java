package dev.coax.csv;

import java.math.BigDecimal;

/**
 * The tuned path for numbers, which makes no object: a cell of digits, with at most a minus and one decimal mark, packed
 * in a {@code long}. From the lowest bit, it holds the kind of mark, the scale and the unscaled value.
 */
final class Digits {
    /** Stands for any other cell. */
    static final long NONE = 0;

    private static final int WHOLE = 1;
    private static final int POINT = 2;
    private static final int COMMA = 3;
    private static final int MARK_BITS = 2;
    private static final int SCALE_BITS = 4;

    /** With a mark among so many characters, the digits and their power of ten are both exact as doubles. */
    private static final int LONGEST = 16;

    private static final double[] POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14
    };

    private Digits() {}

    /** The cell's number, or {@link #NONE} unless {@link #text} would give the same cell. */
    static long of(char[] buffer, int offset, int size) {
        int end = offset + size;
        int start = size > 0 && buffer[offset] == '-' ? offset + 1 : offset;
        int mark = end;
        long value = 0;
        for (int i = start; i < end; i++) {
            char c = buffer[i];
            if ((char) (c - '0') <= 9) {
                value = value * 10 + (c - '0');
            } else if ((c == '.' || c == ',') && mark == end) {
                mark = i;
            } else {
                return NONE;
            }
        }
        if (mark == start
                || mark == end - 1
                || end - start > LONGEST
                || (buffer[start] == '0' && (mark > start + 1 || (value == 0 && start > offset)))) {
            return NONE;
        }
        int form = mark == end ? WHOLE : ((end - mark - 1) << MARK_BITS) | (buffer[mark] == '.' ? POINT : COMMA);
        return ((start > offset ? -value : value) << (SCALE_BITS + MARK_BITS)) | form;
    }

    static boolean isWhole(long number) {
        return (number & COMMA) == WHOLE;
    }

    /** The mark of a number that is not whole. */
    static char mark(long number) {
        return (number & COMMA) == COMMA ? ',' : '.';
    }

    static long unscaled(long number) {
        return number >> (SCALE_BITS + MARK_BITS);
    }

    /** Whether the mark could also stand between thousands. */
    static boolean looksGrouped(long number) {
        long size = Math.abs(unscaled(number));
        return scale(number) == 3 && size >= 1000 && size < 1_000_000;
    }

    static BigDecimal decimal(long number) {
        return BigDecimal.valueOf(unscaled(number), scale(number));
    }

    /** The nearest double, since the quotient of two exact doubles is rounded just once. */
    static double nearest(long number) {
        return unscaled(number) / POWERS[scale(number)];
    }

    static String text(long number) {
        return decimal(number).toPlainString().replace('.', mark(number));
    }

    private static int scale(long number) {
        return (int) (number >> MARK_BITS) & ((1 << SCALE_BITS) - 1);
    }
}
