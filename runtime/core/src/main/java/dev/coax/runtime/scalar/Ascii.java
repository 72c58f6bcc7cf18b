package dev.coax.runtime.scalar;

/** Digits and text, for the tuned printers. */
final class Ascii {
    private Ascii() {}

    /** The first digit of a number below 100. The mask lets the compiler see that it is ASCII. */
    static char tens(int value) {
        return (char) (('0' + tenth(value)) & 0x7f);
    }

    /** The last digit of a number below 100. */
    static char ones(int value) {
        return (char) (('0' + value - tenth(value) * 10) & 0x7f);
    }

    // Equals value / 10 below 100, without the correction that a signed division needs.
    private static int tenth(int value) {
        return (value * 103) >> 10;
    }

    @SuppressWarnings("deprecation") // Right for ASCII, and small enough to inline, unlike the Charset constructor.
    static String text(byte[] bytes, int from, int to) {
        return new String(bytes, 0, from, to - from);
    }
}
