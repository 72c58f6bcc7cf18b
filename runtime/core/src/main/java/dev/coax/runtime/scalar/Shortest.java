package dev.coax.runtime.scalar;

import java.math.BigDecimal;

/** The shortest decimal that reads back as a finite floating-point value, which is what {@code toString} prints. */
final class Shortest {
    private Shortest() {}

    static BigDecimal ofFloat(float value) {
        return new BigDecimal(Float.toString(value));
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
        return BigDecimal.valueOf(value);
    }
}
