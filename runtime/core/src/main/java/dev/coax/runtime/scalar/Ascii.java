package dev.coax.runtime.scalar;

/** Turns the bytes that a tuned printer filled into text. */
final class Ascii {
    private Ascii() {}

    @SuppressWarnings("deprecation") // Right for ASCII, and small enough to inline, unlike the Charset constructor.
    static String text(byte[] bytes, int from, int to) {
        return new String(bytes, 0, from, to - from);
    }
}
