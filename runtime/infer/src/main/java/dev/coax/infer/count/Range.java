package dev.coax.infer.count;

import java.math.BigDecimal;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The least and the greatest of some numbers, exactly. Most are judged by an estimate, and cost no object. */
final class Range {
    /** Digits are gathered while one more cannot overflow. */
    private static final long FULL = Long.MAX_VALUE / 10 - 1;

    /** The share by which two estimates must differ to tell which number is greater. */
    private static final double DOUBT = 1e-13;

    private static final int POWER = 200;
    private static final double[] POWERS = new double[2 * POWER + 1];

    /** A whole number keeps up to this many zeros at its end, so that it prints plainly. */
    private static final int PLAIN_ZEROS = 40;

    static {
        Arrays.setAll(POWERS, i -> Math.pow(10, i - POWER));
    }

    private final End low = new End(-1);
    private final End high = new End(1);

    /** Adds a JSON number, unless that takes its exact value. */
    boolean add(char[] text, int from, int length) {
        int end = from + length;
        boolean isNegative = text[from] == '-';
        int at = isNegative ? from + 1 : from;
        long digits = 0;
        int point = -1;
        for (; at < end && digits <= FULL; at++) {
            int digit = text[at] - '0';
            if (digit < 0) {
                point = at;
            } else if (digit <= 9) {
                digits = digits * 10 + digit;
            } else {
                break;
            }
        }
        int exponent = point < 0 ? 0 : point + 1 - at;
        if (at < end) {
            if (text[at] <= '9' || end - at > "e+999".length()) {
                return false;
            }
            exponent += Integer.parseInt(CharBuffer.wrap(text), at + 1, end, 10);
        }
        if (Math.abs(exponent) > POWER) {
            return false;
        }
        digits = isNegative ? -digits : digits;
        double estimate = digits * POWERS[exponent + POWER];
        low.offer(estimate, digits, exponent);
        high.offer(estimate, digits, exponent);
        return true;
    }

    void add(BigDecimal value) {
        low.offer(value);
        high.offer(value);
    }

    void absorb(Range other) {
        low.offer(other.low.exact());
        high.offer(other.high.exact());
    }

    BigDecimal min() {
        return canonical(low.exact());
    }

    BigDecimal max() {
        return canonical(high.exact());
    }

    /** One form for 1, 1.0 and 1.00, so that it does not matter which came first. */
    private static BigDecimal canonical(BigDecimal value) {
        BigDecimal bare = value.stripTrailingZeros();
        return bare.scale() < 0 && bare.scale() >= -PLAIN_ZEROS ? bare.setScale(0) : bare;
    }

    /** One end of the range. */
    private static final class End {
        private final int sign;
        private boolean isSet;

        /** The value, unless the digits and the exponent give it. */
        private @Nullable BigDecimal value;

        private long digits;
        private int exponent;

        // Estimates, times the sign, below which a number is surely inside, and above which it is surely outside.
        private double inside = Double.NEGATIVE_INFINITY;
        private double outside = Double.NEGATIVE_INFINITY;

        End(int sign) {
            this.sign = sign;
        }

        void offer(double estimate, long digits, int exponent) {
            if (estimate * sign < inside) {
                return;
            }
            if (estimate * sign > outside || isReachedBy(digits, exponent)) {
                this.value = null;
                this.digits = digits;
                this.exponent = exponent;
                moveTo(estimate);
            }
        }

        private boolean isReachedBy(long otherDigits, int otherExponent) {
            return (value != null || digits != otherDigits || exponent != otherExponent)
                    && isReachedBy(BigDecimal.valueOf(otherDigits, -otherExponent));
        }

        private boolean isReachedBy(BigDecimal other) {
            return sign > 0 ? other.compareTo(exact()) >= 0 : other.compareTo(exact()) <= 0;
        }

        void offer(BigDecimal other) {
            if (!isSet || isReachedBy(other)) {
                value = other;
                moveTo(other.doubleValue());
            }
        }

        // An infinite estimate gives NaN on one side, which leaves the verdict to the exact comparison.
        private void moveTo(double estimate) {
            isSet = true;
            inside = estimate * sign - Math.abs(estimate) * DOUBT;
            outside = estimate * sign + Math.abs(estimate) * DOUBT;
        }

        BigDecimal exact() {
            return value != null ? value : BigDecimal.valueOf(digits, -exponent);
        }
    }
}
