package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Booleans to and from text and the integers 0 and 1. */
public final class Booleans {
    private static final String NOT_A_BIT = "is not a boolean (expected 1 or 0)";

    private Booleans() {}

    /** Reads true/false, yes/no or 1/0, in any case. */
    public static boolean toBoolean(@Nullable String text, Problems problems, String at) {
        if (text == null) {
            problems.missing(at);
            return false;
        }
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0" -> false;
            default -> {
                problems.add(at, text, "is not a boolean (expected true/false, yes/no or 1/0)");
                yield false;
            }
        };
    }

    public static boolean toBoolean(long value, Problems problems, String at) {
        if (value != 0 && value != 1) {
            problems.add(at, value, NOT_A_BIT);
        }
        return value == 1;
    }

    public static boolean toBoolean(@Nullable BigInteger value, Problems problems, String at) {
        boolean one = BigInteger.ONE.equals(value);
        if (value == null) {
            problems.missing(at);
        } else if (!one && value.signum() != 0) {
            problems.add(at, value, NOT_A_BIT);
        }
        return one;
    }

    public static String toText(boolean value) {
        return String.valueOf(value);
    }

    public static byte toByte(boolean value) {
        return (byte) toInt(value);
    }

    public static short toShort(boolean value) {
        return (short) toInt(value);
    }

    public static int toInt(boolean value) {
        return value ? 1 : 0;
    }

    public static long toLong(boolean value) {
        return toInt(value);
    }

    public static BigInteger toBigInteger(boolean value) {
        return BigInteger.valueOf(toInt(value));
    }
}
