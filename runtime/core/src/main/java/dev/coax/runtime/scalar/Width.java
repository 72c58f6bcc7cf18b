package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The range of a primitive integer type, and the checks that a value fits it exactly. */
record Width(long min, long max, String misfit) {
    static final Width BYTE = new Width(Byte.MIN_VALUE, Byte.MAX_VALUE, "does not fit a byte exactly");
    static final Width SHORT = new Width(Short.MIN_VALUE, Short.MAX_VALUE, "does not fit a short exactly");
    static final Width INT = new Width(Integer.MIN_VALUE, Integer.MAX_VALUE, "does not fit an int exactly");
    static final Width LONG = new Width(Long.MIN_VALUE, Long.MAX_VALUE, "does not fit a long exactly");

    private static final long UNCOMMON = Long.MIN_VALUE;
    private static final int LONG_DIGITS = 19;

    long read(@Nullable String text, Problems problems, String at) {
        long value = text == null ? UNCOMMON : readCommon(text);
        return value != UNCOMMON && holds(value) ? value : fit(text, Numerals::read, problems, at);
    }

    long fit(long value, Problems problems, String at) {
        return holds(value) ? value : refuse(value, problems, at);
    }

    long fit(double value, Problems problems, String at) {
        long whole = (long) value;
        return Floats.isSame(whole, value) && holds(whole) ? whole : refuse(value, problems, at);
    }

    <S> long fit(@Nullable S value, Function<S, BigDecimal> asDecimal, Problems problems, String at) {
        return Refusal.require(value, present -> exact(asDecimal.apply(present)), 0L, misfit, problems, at);
    }

    private long exact(BigDecimal value) {
        long whole = value.longValueExact();
        if (!holds(whole)) {
            throw new Refusal(misfit);
        }
        return whole;
    }

    private boolean holds(long value) {
        return value >= min && value <= max;
    }

    private long refuse(Object value, Problems problems, String at) {
        problems.add(at, value, misfit);
        return 0;
    }

    /** The tuned path: digits, after a minus or nothing. */
    private static long readCommon(String text) {
        int length = text.length();
        int start = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        if (length == start || length - start > LONG_DIGITS) {
            return UNCOMMON;
        }
        long value = 0;
        for (int i = start; i < length; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return UNCOMMON;
            }
            value = value * 10 + digit;
        }
        // Nineteen digits stay below 2^64, so an overflow always shows in the sign.
        return value < 0 ? UNCOMMON : start == 0 ? value : -value;
    }
}
