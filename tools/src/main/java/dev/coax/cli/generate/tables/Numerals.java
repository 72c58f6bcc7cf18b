package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.Shape.Scalar;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells numbers from codes that only look like them, and finds the type that holds the numbers. */
final class Numerals {
    /** More digits than a spreadsheet or a double keeps are a card's or an account's, not an amount. */
    private static final int MOST_DIGITS = 15;

    private static final BigDecimal MAX_INT = BigDecimal.valueOf(Integer.MAX_VALUE);
    private static final Pattern LEADING_ZERO = Pattern.compile("\\D?0[\\d ].*");
    private static final Pattern SCIENTIFIC = Pattern.compile(".*(\\d[.,]\\d+[eE].*|[eE][-+]\\d\\d+)");
    private static final Pattern FRACTION = Pattern.compile(".*[.,]\\d\\d?\\D?");

    /** A telephone number, a footnote and an IP address can each be read as an amount. */
    private static final Pattern DOUBTFUL = Pattern.compile(".*\\d \\d.*|\\(.*|\\d+(\\.\\d+){3}");

    private boolean hasSure;
    private boolean hasFraction;
    private boolean exceedsInt;

    /** Whether it is like {@code -12} or {@code 0.5}. Every cell is asked, so this is no regular expression. */
    static boolean isPlain(String cell) {
        int start = cell.startsWith("-") ? 1 : 0;
        int point = cell.length();
        for (int i = start; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if ((c == '.' || c == ',') && point == cell.length()) {
                point = i;
            } else if (c < '0' || c > '9') {
                return false;
            }
        }
        return point > start
                && point != cell.length() - 1
                && point - start <= (cell.charAt(start) == '0' ? 1 : MOST_DIGITS);
    }

    /** Notes a cell that reads as this number, and returns why it is a code all the same, if it is. */
    @Nullable
    String add(String cell, BigDecimal value) {
        boolean isPlain = isPlain(cell);
        String text = isPlain
                ? cell
                : Normalizer.normalize(cell, Normalizer.Form.NFKC).strip();
        boolean hasExponent = text.indexOf('e') >= 0 || text.indexOf('E') >= 0;
        // Data frames save the whole numbers of a column with gaps as 3.0.
        boolean isWhole = value.scale() <= 0 || (isPlain && value.scale() == 1 && cell.endsWith("0"));
        hasFraction |= !isWhole || hasExponent;
        exceedsInt |= value.abs().compareTo(MAX_INT) > 0;
        hasSure |= isPlain
                || !DOUBTFUL.matcher(text).matches()
                || FRACTION.matcher(text).matches();
        if (isPlain) {
            return null;
        } else if (LEADING_ZERO.matcher(text).matches()) {
            return "has a leading zero";
        } else if (text.startsWith("+") || text.startsWith("'")) {
            return "starts with a sign that a number would lose";
        } else if (hasExponent) {
            return SCIENTIFIC.matcher(text).matches() ? null : "looks like a code";
        } else if (text.matches(".*[-.,]") && value.scale() <= 0) {
            return "ends in a sign that a number would lose";
        }
        return value.scale() <= 0 && value.precision() > MOST_DIGITS
                ? "has more than " + MOST_DIGITS + " digits"
                : null;
    }

    /** Whether some cell is spelled as only a number is. */
    boolean areNumbers() {
        return hasSure;
    }

    Scalar scalar() {
        return hasFraction ? Scalar.DECIMAL : exceedsInt ? Scalar.LONG : Scalar.INT;
    }
}
