package dev.coax.runtime.scalar;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Predicate;

/**
 * The shortest decimal that reads back as a finite floating-point value.
 *
 * <p>This is what {@code toString} prints from JDK 19 on. JDK 17 sometimes prints more digits: 2e23 is
 * 1.9999999999999998E23 there.
 */
final class Shortest {
    private static final boolean JDK_IS_SHORTEST = Runtime.version().feature() >= 19;

    // No two decimals of this many digits read as the same normal value.
    private static final int FLOAT_DIGITS = 6;
    private static final int DOUBLE_DIGITS = 15;

    /** {@code toString} always prints two digits, and takes the closest that it can with them. */
    private static final int LEAST_DIGITS = 2;

    private Shortest() {}

    static BigDecimal ofFloat(float value) {
        int distinct = Math.abs(value) >= Float.MIN_NORMAL ? FLOAT_DIGITS : 0;
        return of(value, Float.toString(value), distinct, decimal -> decimal.floatValue() == value);
    }

    static BigDecimal ofDouble(double value) {
        // The tuned path, for a few places in the range that toString prints with no exponent.
        if (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) {
            for (int scale = 1, unit = 10; scale <= 4; scale++, unit *= 10) {
                double unscaled = Math.rint(value * unit);
                if (unscaled / unit == value) {
                    return BigDecimal.valueOf((long) unscaled, scale);
                }
            }
        }
        int distinct = Math.abs(value) >= Double.MIN_NORMAL ? DOUBLE_DIGITS : 0;
        return of(value, Double.toString(value), distinct, decimal -> decimal.doubleValue() == value);
    }

    private static BigDecimal of(double value, String text, int distinct, Predicate<BigDecimal> readsBack) {
        BigDecimal printed = new BigDecimal(text);
        boolean isShortest = JDK_IS_SHORTEST || value == 0 || printed.precision() <= distinct;
        return isShortest ? printed : search(value, text, distinct, readsBack);
    }

    static BigDecimal search(double value, String text, int distinct, Predicate<BigDecimal> readsBack) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = Math.max(distinct, LEAST_DIGITS); ; digits++) {
            // Above a power of two the values are twice as far apart, so the farther neighbour may be the one.
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
                BigDecimal candidate = exact.round(new MathContext(digits, mode));
                if (readsBack.test(candidate)) {
                    return scaledAsPrinted(candidate.stripTrailingZeros(), text.contains("E"));
                }
            }
        }
    }

    /** Restores the one digit that {@code toString} always prints after the point. */
    private static BigDecimal scaledAsPrinted(BigDecimal value, boolean hasExponent) {
        if (hasExponent) {
            return value.precision() < LEAST_DIGITS ? value.setScale(value.scale() + 1) : value;
        }
        return value.setScale(Math.max(value.scale(), 1));
    }
}
