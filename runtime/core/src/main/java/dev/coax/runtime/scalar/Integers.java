package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Whole numbers from text and other numbers, and to text. {@code "19.00"} and {@code "1e3"} are whole; 19.5 is not. */
public final class Integers {
    static final String NOT_WHOLE = "is not a whole number";

    private Integers() {}

    public static byte toByte(@Nullable String text, Problems problems, String at) {
        return (byte) Width.BYTE.read(text, problems, at);
    }

    public static byte toByte(long value, Problems problems, String at) {
        return (byte) Width.BYTE.fit(value, problems, at);
    }

    public static byte toByte(double value, Problems problems, String at) {
        return (byte) Width.BYTE.fit(value, problems, at);
    }

    public static byte toByte(@Nullable BigInteger value, Problems problems, String at) {
        return (byte) Width.BYTE.fit(value, BigDecimal::new, problems, at);
    }

    public static byte toByte(@Nullable BigDecimal value, Problems problems, String at) {
        return (byte) Width.BYTE.fit(value, Function.identity(), problems, at);
    }

    public static short toShort(@Nullable String text, Problems problems, String at) {
        return (short) Width.SHORT.read(text, problems, at);
    }

    public static short toShort(long value, Problems problems, String at) {
        return (short) Width.SHORT.fit(value, problems, at);
    }

    public static short toShort(double value, Problems problems, String at) {
        return (short) Width.SHORT.fit(value, problems, at);
    }

    public static short toShort(@Nullable BigInteger value, Problems problems, String at) {
        return (short) Width.SHORT.fit(value, BigDecimal::new, problems, at);
    }

    public static short toShort(@Nullable BigDecimal value, Problems problems, String at) {
        return (short) Width.SHORT.fit(value, Function.identity(), problems, at);
    }

    public static int toInt(@Nullable String text, Problems problems, String at) {
        return (int) Width.INT.read(text, problems, at);
    }

    public static int toInt(long value, Problems problems, String at) {
        return (int) Width.INT.fit(value, problems, at);
    }

    public static int toInt(double value, Problems problems, String at) {
        return (int) Width.INT.fit(value, problems, at);
    }

    public static int toInt(@Nullable BigInteger value, Problems problems, String at) {
        return (int) Width.INT.fit(value, BigDecimal::new, problems, at);
    }

    public static int toInt(@Nullable BigDecimal value, Problems problems, String at) {
        return (int) Width.INT.fit(value, Function.identity(), problems, at);
    }

    public static long toLong(@Nullable String text, Problems problems, String at) {
        return Width.LONG.read(text, problems, at);
    }

    public static long toLong(double value, Problems problems, String at) {
        return Width.LONG.fit(value, problems, at);
    }

    public static long toLong(@Nullable BigInteger value, Problems problems, String at) {
        return Width.LONG.fit(value, BigDecimal::new, problems, at);
    }

    public static long toLong(@Nullable BigDecimal value, Problems problems, String at) {
        return Width.LONG.fit(value, Function.identity(), problems, at);
    }

    public static @Nullable BigInteger toBigInteger(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(text, numeral -> whole(Numerals.read(numeral)), NOT_WHOLE, problems, at);
    }

    public static BigInteger toBigInteger(long value) {
        return BigInteger.valueOf(value);
    }

    public static @Nullable BigInteger toBigInteger(double value, Problems problems, String at) {
        return Refusal.attempt(value, number -> whole(new BigDecimal(number)), NOT_WHOLE, problems, at);
    }

    public static @Nullable BigInteger toBigInteger(@Nullable BigDecimal value, Problems problems, String at) {
        return Refusal.attempt(value, Integers::whole, NOT_WHOLE, problems, at);
    }

    // The JDK prints integers into one byte array, which the String then takes without a copy.
    public static String toText(int value) {
        return Integer.toString(value);
    }

    public static String toText(long value) {
        return Long.toString(value);
    }

    public static @Nullable String toText(@Nullable BigInteger value) {
        return value == null ? null : value.toString();
    }

    static BigInteger whole(BigDecimal value) {
        return Numerals.limited(value).toBigIntegerExact();
    }
}
