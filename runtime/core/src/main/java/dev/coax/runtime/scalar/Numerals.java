package dev.coax.runtime.scalar;

import java.math.BigDecimal;

/** The general path for decimal text: its grammar, and the limit that keeps a short text from costing minutes. */
final class Numerals {
    /** The most digits on either side of the point, once an exponent is written out. */
    static final int MAX_DIGITS = 10_000;

    static final String NOT_A_NUMBER = "is not a number";
    static final String TOO_LONG = "has more than " + MAX_DIGITS + " digits before or after the point";

    private static final int MAX_LENGTH = 2 * MAX_DIGITS + "-.".length();

    private Numerals() {}

    static BigDecimal read(String text) {
        String numeral = checked(text);
        try {
            return limited(new BigDecimal(numeral));
        } catch (NumberFormatException exponentOverflow) {
            throw new Refusal(TOO_LONG);
        }
    }

    /** The text without space around it, if it is a sign, ASCII digits with at most one point, and an exponent. */
    static String checked(String text) {
        String numeral = limited(text.strip());
        int start = afterSign(numeral, 0);
        int end = afterDigits(numeral, start);
        boolean valid = end > start;
        if (has(numeral, end, '.')) {
            start = end + 1;
            end = afterDigits(numeral, start);
            valid |= end > start;
        }
        if (has(numeral, end, 'e') || has(numeral, end, 'E')) {
            start = afterSign(numeral, end + 1);
            end = afterDigits(numeral, start);
            valid &= end > start;
        }
        if (!valid || end != numeral.length()) {
            throw new Refusal(NOT_A_NUMBER);
        }
        return numeral;
    }

    /** Whether a checked numeral has no digit but 0 before its exponent. */
    static boolean isZero(String numeral) {
        return numeral.chars().takeWhile(c -> c != 'e' && c != 'E').noneMatch(c -> c >= '1' && c <= '9');
    }

    static String limited(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new Refusal("is too long for a number (at most " + MAX_LENGTH + " characters)");
        }
        return text;
    }

    static BigDecimal limited(BigDecimal value) {
        if (!isWithinLimit(value)) {
            throw new Refusal(TOO_LONG);
        }
        return value;
    }

    static boolean isWithinLimit(BigDecimal value) {
        return value.scale() <= MAX_DIGITS && (long) value.precision() - value.scale() <= MAX_DIGITS;
    }

    private static int afterSign(String text, int from) {
        return has(text, from, '-') || has(text, from, '+') ? from + 1 : from;
    }

    private static int afterDigits(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private static boolean has(String text, int index, char c) {
        return index < text.length() && text.charAt(index) == c;
    }
}
