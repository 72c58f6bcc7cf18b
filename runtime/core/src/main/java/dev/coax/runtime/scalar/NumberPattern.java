package dev.coax.runtime.scalar;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@link DecimalFormat} pattern, with {@code .} for the point and {@code ,} between groups. It is thread-safe.
 *
 * <p>{@code DecimalFormat} only prints here. Its parser takes a separator anywhere, and so reads "1,5" as 15.
 */
public final class NumberPattern {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'");

    private final DecimalFormat prototype;
    private final Pattern spelling;
    private final int shift;
    private final String mismatch;
    private final String misfit;

    private NumberPattern(String pattern, DecimalFormat format) {
        prototype = format;
        spelling = spelling(format);
        shift = BigDecimal.valueOf(format.getMultiplier()).precision() - 1;
        mismatch = "is not a number in the format " + pattern;
        misfit = "does not fit the format " + pattern + " exactly";
    }

    /**
     * Compiles a pattern.
     *
     * @throws IllegalArgumentException if it is malformed, has no digits or asks for the locale's currency
     */
    public static NumberPattern of(String pattern) {
        DecimalFormat format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
        String symbols = QUOTED.matcher(pattern).replaceAll("");
        if (!symbols.contains("0") && !symbols.contains("#")) {
            throw new IllegalArgumentException("it has no 0 or # for the digits");
        }
        if (symbols.contains("¤")) {
            throw new IllegalArgumentException("¤ stands for a locale's currency, so write the symbol itself");
        }
        return new NumberPattern(pattern, format);
    }

    BigDecimal read(String text) {
        Matcher match = spelling.matcher(Numerals.limited(text.strip()));
        if (!match.matches()) {
            throw new Refusal(mismatch);
        }
        String positive = match.group("positive");
        String numeral = positive != null ? positive : "-" + match.group("negative");
        return Numerals.read(numeral.replace(",", "")).scaleByPowerOfTen(-shift);
    }

    String print(BigDecimal value) {
        String text = ((DecimalFormat) prototype.clone()).format(Numerals.limited(value));
        if (read(text).compareTo(value) != 0) {
            throw new Refusal(misfit);
        }
        return text;
    }

    String misfit() {
        return misfit;
    }

    private static Pattern spelling(DecimalFormat format) {
        String whole = "\\d*+";
        int size = format.getGroupingSize();
        if (format.isGroupingUsed() && size > 0) {
            // Unless the pattern pads that far, "0,125" is a decimal comma.
            String first = format.getMinimumIntegerDigits() > size ? "" : "(?!0)";
            whole = "(?:" + first + "\\d{1," + size + "}+(?:,\\d{" + size + "})++|\\d*+)";
        }
        String digits = "(?=\\.?\\d)" + whole + "(?:\\.\\d*+)?(?:[eE][-+]?\\d++)?";
        return Pattern.compile(between(
                        format.getPositivePrefix(), "(?<positive>" + digits + ")", format.getPositiveSuffix())
                + "|"
                + between(format.getNegativePrefix(), "(?<negative>" + digits + ")", format.getNegativeSuffix()));
    }

    private static String between(String prefix, String digits, String suffix) {
        return Pattern.quote(prefix.stripLeading()) + digits + Pattern.quote(suffix.stripTrailing());
    }
}
