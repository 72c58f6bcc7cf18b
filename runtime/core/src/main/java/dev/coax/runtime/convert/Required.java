package dev.coax.runtime.convert;

import org.jspecify.annotations.Nullable;

/** Unboxes values for primitive targets. An absent one is a problem, and zero is only its placeholder. */
public final class Required {
    private Required() {}

    public static boolean unbox(@Nullable Boolean value, Problems problems, String at) {
        return value != null ? value : missing(false, problems, at);
    }

    public static byte unbox(@Nullable Byte value, Problems problems, String at) {
        return value != null ? value : missing((byte) 0, problems, at);
    }

    public static short unbox(@Nullable Short value, Problems problems, String at) {
        return value != null ? value : missing((short) 0, problems, at);
    }

    public static char unbox(@Nullable Character value, Problems problems, String at) {
        return value != null ? value : missing('\0', problems, at);
    }

    public static int unbox(@Nullable Integer value, Problems problems, String at) {
        return value != null ? value : missing(0, problems, at);
    }

    public static long unbox(@Nullable Long value, Problems problems, String at) {
        return value != null ? value : missing(0L, problems, at);
    }

    public static float unbox(@Nullable Float value, Problems problems, String at) {
        return value != null ? value : missing(0F, problems, at);
    }

    public static double unbox(@Nullable Double value, Problems problems, String at) {
        return value != null ? value : missing(0D, problems, at);
    }

    private static <T> T missing(T placeholder, Problems problems, String at) {
        problems.missing(at);
        return placeholder;
    }
}
