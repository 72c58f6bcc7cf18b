package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** {@link BigDecimal} from text and other numbers, and to text. */
public final class Decimals {
    /** Any number of this many digits fits a long. */
    private static final int COMPACT_DIGITS = 18;

    private static final String NOT_FINITE = "is not a finite number";

    private Decimals() {}

    /** Reads decimal text, and keeps its scale: {@code "19.00"} has two places. */
    public static @Nullable BigDecimal toBigDecimal(@Nullable String text, Problems problems, String at) {
        BigDecimal value = text == null ? null : readCommon(text);
        return value != null ? value : Refusal.attempt(text, Numerals::read, Numerals.NOT_A_NUMBER, problems, at);
    }

    public static BigDecimal toBigDecimal(long value) {
        return BigDecimal.valueOf(value);
    }

    public static @Nullable BigDecimal toBigDecimal(@Nullable BigInteger value) {
        return value == null ? null : new BigDecimal(value);
    }

    /** The shortest decimal that reads back as the value. */
    public static @Nullable BigDecimal toBigDecimal(float value, Problems problems, String at) {
        return Float.isFinite(value) ? Shortest.ofFloat(value) : problems.add(at, value, NOT_FINITE);
    }

    /** The shortest decimal that reads back as the value. */
    public static @Nullable BigDecimal toBigDecimal(double value, Problems problems, String at) {
        return Double.isFinite(value) ? Shortest.ofDouble(value) : problems.add(at, value, NOT_FINITE);
    }

    /** Prints with no exponent, unless that would take more than 10,000 digits on one side of the point. */
    public static @Nullable String toText(@Nullable BigDecimal value) {
        if (value == null) {
            return null;
        }
        int scale = value.scale();
        if (scale >= 0 && scale <= COMPACT_DIGITS && value.precision() <= COMPACT_DIGITS) {
            // Unlike unscaledValue(), this makes no BigInteger.
            return print(value.scaleByPowerOfTen(scale).longValue(), scale);
        }
        return Numerals.isWithinLimit(value) ? value.toPlainString() : value.toString();
    }

    /** The tuned path: digits with at most one point, after a minus or nothing. */
    static @Nullable BigDecimal readCommon(String text) {
        int length = text.length();
        int start = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        if (length - start > COMPACT_DIGITS + 1) {
            return null;
        }
        long unscaled = 0;
        int point = -1;
        for (int i = start; i < length; i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                unscaled = unscaled * 10 + (c - '0');
            } else if (c == '.' && point < 0) {
                point = i;
            } else {
                return null;
            }
        }
        int digits = length - start - (point < 0 ? 0 : 1);
        return digits == 0 || digits > COMPACT_DIGITS
                ? null
                : BigDecimal.valueOf(start == 0 ? unscaled : -unscaled, point < 0 ? 0 : length - point - 1);
    }

    private static String print(long unscaled, int scale) {
        if (scale == 2 && unscaled >= 0 && unscaled <= Integer.MAX_VALUE) {
            // Most decimals are money. Concatenation writes straight into the string, where an array must be copied.
            int whole = (int) unscaled / 100;
            int cents = (int) unscaled - whole * 100;
            return whole + "." + Ascii.tens(cents) + Ascii.ones(cents);
        }
        byte[] out = new byte[COMPACT_DIGITS + "-0.".length()];
        int start = out.length;
        long rest = Math.abs(unscaled);
        for (int written = 0; rest != 0 || written <= scale; written++) {
            if (written == scale && scale > 0) {
                out[--start] = '.';
            }
            long next = rest / 10;
            out[--start] = (byte) ('0' + (rest - next * 10));
            rest = next;
        }
        if (unscaled < 0) {
            out[--start] = '-';
        }
        return Ascii.text(out, start, out.length);
    }
}
