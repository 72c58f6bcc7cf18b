package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** {@code float} and {@code double} from text and other numbers, and to text. */
public final class Floats {
    private static final String FLOAT_MISFIT = "does not fit a float exactly";
    private static final String DOUBLE_MISFIT = "does not fit a double exactly";
    private static final double MARGIN = 0x1p-40;
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> power * 10).limit(19).toArray();

    private Floats() {}

    /** Reads decimal text as the nearest finite float. */
    public static float toFloat(@Nullable String text, Problems problems, String at) {
        return Refusal.require(text, Floats::nearestFloat, 0f, Numerals.NOT_A_NUMBER, problems, at);
    }

    public static float toFloat(long value, Problems problems, String at) {
        float result = (float) value;
        return isSame(value, result) ? result : refuse(value, FLOAT_MISFIT, problems, at);
    }

    public static float toFloat(double value, Problems problems, String at) {
        float result = (float) value;
        return result == value || Double.isNaN(value) ? result : refuse(value, FLOAT_MISFIT, problems, at);
    }

    public static float toFloat(@Nullable BigInteger value, Problems problems, String at) {
        return Refusal.require(
                value, whole -> (float) exact(whole, whole.floatValue()), 0f, FLOAT_MISFIT, problems, at);
    }

    /** The float that equals the decimal, or that reads back as it. */
    public static float toFloat(@Nullable BigDecimal value, Problems problems, String at) {
        return Refusal.require(value, Floats::sameFloat, 0f, FLOAT_MISFIT, problems, at);
    }

    /** Reads decimal text as the nearest finite double. */
    public static double toDouble(@Nullable String text, Problems problems, String at) {
        BigDecimal common = text == null ? null : Decimals.readCommon(text);
        double quick = common == null ? 0 : quotient(common);
        if (quick != 0) {
            return quick;
        }
        return Refusal.require(text, Floats::nearestDouble, 0d, Numerals.NOT_A_NUMBER, problems, at);
    }

    public static double toDouble(long value, Problems problems, String at) {
        double result = (double) value;
        return isSame(value, result) ? result : refuse(value, DOUBLE_MISFIT, problems, at);
    }

    public static double toDouble(@Nullable BigInteger value, Problems problems, String at) {
        return Refusal.require(value, whole -> exact(whole, whole.doubleValue()), 0d, DOUBLE_MISFIT, problems, at);
    }

    /** The double that equals the decimal, or that reads back as it. */
    public static double toDouble(@Nullable BigDecimal value, Problems problems, String at) {
        return Refusal.require(value, Floats::sameDouble, 0d, DOUBLE_MISFIT, problems, at);
    }

    public static String toText(float value) {
        return Float.toString(value);
    }

    public static String toText(double value) {
        return Double.toString(value);
    }

    /** Whether the two are exactly equal. Java's own comparison rounds the long first. */
    static boolean isSame(long whole, double value) {
        return (double) whole == value && (long) value == whole && whole != Long.MAX_VALUE;
    }

    /**
     * The tuned path, for up to 18 digits: the quotient by an exact power of ten, corrected by its remainder. It gives 0 for
     * a value so near the middle of two doubles that the correction's own rounding could matter.
     */
    private static double quotient(BigDecimal value) {
        long digits = value.scaleByPowerOfTen(value.scale()).longValue();
        double power = POWERS_OF_TEN[value.scale()];
        double rounded = (double) digits;
        double rough = rounded / power;
        double correction = (Math.fma(-rough, power, rounded) + (double) (digits - (long) rounded)) / power;
        double nearest = rough + correction * (1 + MARGIN);
        return nearest == rough + correction * (1 - MARGIN) ? nearest : 0;
    }

    static float nearestFloat(String text) {
        String numeral = Numerals.checked(text);
        return (float) inRange(Float.parseFloat(numeral), numeral, "float");
    }

    static double nearestDouble(String text) {
        String numeral = Numerals.checked(text);
        return inRange(Double.parseDouble(numeral), numeral, "double");
    }

    private static double inRange(double nearest, String numeral, String type) {
        if (Double.isInfinite(nearest)) {
            throw new Refusal("is too large for a " + type);
        }
        if (nearest == 0 && !Numerals.isZero(numeral)) {
            throw new Refusal("is too close to zero for a " + type);
        }
        return nearest;
    }

    private static float sameFloat(BigDecimal value) {
        float nearest = value.floatValue();
        boolean readsBack = Float.isFinite(nearest) && Shortest.ofFloat(nearest).compareTo(value) == 0;
        return readsBack ? nearest : (float) exact(value, nearest);
    }

    private static double sameDouble(BigDecimal value) {
        double nearest = value.doubleValue();
        boolean readsBack =
                Double.isFinite(nearest) && Shortest.ofDouble(nearest).compareTo(value) == 0;
        return readsBack ? nearest : exact(value, nearest);
    }

    private static double exact(BigInteger value, double nearest) {
        return exact(new BigDecimal(value), nearest);
    }

    private static double exact(BigDecimal value, double nearest) {
        if (Double.isInfinite(nearest) || new BigDecimal(nearest).compareTo(value) != 0) {
            throw new ArithmeticException("inexact");
        }
        return nearest;
    }

    private static float refuse(Object value, String reason, Problems problems, String at) {
        problems.add(at, value, reason);
        return 0;
    }
}
