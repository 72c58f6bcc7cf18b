package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Numbers to and from text in a pattern. A number that the pattern would round is a problem. */
public final class FormattedNumbers {
    private FormattedNumbers() {}

    public static byte toByte(@Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return (byte) Width.BYTE.fit(text, pattern::read, problems, at);
    }

    public static short toShort(@Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return (short) Width.SHORT.fit(text, pattern::read, problems, at);
    }

    public static int toInt(@Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return (int) Width.INT.fit(text, pattern::read, problems, at);
    }

    public static long toLong(@Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return Width.LONG.fit(text, pattern::read, problems, at);
    }

    public static float toFloat(@Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return Refusal.require(
                text,
                numeral -> Floats.nearestFloat(pattern.read(numeral).toString()),
                0f,
                Numerals.NOT_A_NUMBER,
                problems,
                at);
    }

    public static double toDouble(@Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return Refusal.require(
                text,
                numeral -> Floats.nearestDouble(pattern.read(numeral).toString()),
                0d,
                Numerals.NOT_A_NUMBER,
                problems,
                at);
    }

    public static @Nullable BigInteger toBigInteger(
            @Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return Refusal.attempt(
                text, numeral -> Integers.whole(pattern.read(numeral)), Integers.NOT_WHOLE, problems, at);
    }

    public static @Nullable BigDecimal toBigDecimal(
            @Nullable String text, NumberPattern pattern, Problems problems, String at) {
        return Refusal.attempt(text, pattern::read, Numerals.NOT_A_NUMBER, problems, at);
    }

    public static @Nullable String toText(long value, NumberPattern pattern, Problems problems, String at) {
        return print(value, whole -> BigDecimal.valueOf(whole), pattern, problems, at);
    }

    public static @Nullable String toText(float value, NumberPattern pattern, Problems problems, String at) {
        return print(value, Shortest::ofFloat, pattern, problems, at);
    }

    public static @Nullable String toText(double value, NumberPattern pattern, Problems problems, String at) {
        return print(value, Shortest::ofDouble, pattern, problems, at);
    }

    public static @Nullable String toText(
            @Nullable BigInteger value, NumberPattern pattern, Problems problems, String at) {
        return print(value, BigDecimal::new, pattern, problems, at);
    }

    public static @Nullable String toText(
            @Nullable BigDecimal value, NumberPattern pattern, Problems problems, String at) {
        return print(value, Function.identity(), pattern, problems, at);
    }

    private static <S> @Nullable String print(
            @Nullable S value, Function<S, BigDecimal> asDecimal, NumberPattern pattern, Problems problems, String at) {
        return Refusal.attempt(value, number -> pattern.print(asDecimal.apply(number)), pattern.misfit(), problems, at);
    }
}
