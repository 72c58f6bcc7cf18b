package dev.coax.csv;

import java.time.Month;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The forms in which dates are written, in lower case. */
final class DateForms {
    /** Three fields, {@code a}, {@code b} and {@code c}, in any order; and perhaps a weekday and a time. */
    private static final Pattern DATE_TIME =
            Pattern.compile("(?:(?<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\\.?,? )?"
                    + "(?<a>\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?(?<gap1>[-/., ]{1,2})"
                    + "(?<b>\\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?(?<gap2>[-/., ]{1,2})"
                    + "(?<c>\\d{1,4})\\.?(?:(?:t|,? +|,? at )" + Clock.TIME + ")?");

    private static final String COMPACT = "^((?:1[3-9]|2\\d)\\d\\d)(\\d\\d)(\\d\\d)";

    /** Forms that become the one above: compact ones, SAS's, East Asian ones, and that of Unix's date. */
    private static final Map<Pattern, String> OTHERS = Map.of(
            Pattern.compile(COMPACT + "(?:\\.0$|$|(?= \\d\\d?:))"), "$1-$2-$3",
            Pattern.compile(COMPACT + "t?(\\d\\d)(\\d\\d)(\\d\\d)(?!\\d)"), "$1-$2-$3 $4:$5:$6",
            Pattern.compile("^(\\d\\d)([a-z]{3})(\\d{4})(?!\\d)"), "$1 $2 $3",
            Pattern.compile("^(\\d{4})[\u5e74\ub144] ?(\\d\\d?)[\u6708\uc6d4] ?(\\d\\d?)[\u65e5\uc77c]"), "$1-$2-$3",
            Pattern.compile("^([a-z]{3} [a-z]{3}) +(\\d\\d?) (\\d\\d:.*) (\\d{4})$"), "$1 $2 $4 $3");

    private static final Pattern MONTH_YEAR =
            Pattern.compile("(?<month>\\d\\d?|[a-z]{3,9})[-/., ]{1,2}(?<year>\\d{4})");
    private static final Pattern YEAR_MONTH = Pattern.compile("(?<year>\\d{4})[-/](?<month>\\d\\d?)");

    private DateForms() {}

    /** A matcher that has matched the text's fields, if it has those of a date. */
    static Matcher fields(String text) {
        Matcher fields = DATE_TIME.matcher(text);
        for (Map.Entry<Pattern, String> form : OTHERS.entrySet()) {
            if (fields.hasMatch() || fields.matches()) {
                return fields;
            }
            fields.reset(form.getKey().matcher(text).replaceFirst(form.getValue()));
        }
        return fields.matches() ? fields : fields.reset();
    }

    /** A year and month in ISO 8601, or the cell as it is if it is none. */
    static String yearMonth(String cell) {
        String text = Scalar.ascii(cell).toLowerCase(Locale.ROOT);
        Matcher fields = MONTH_YEAR.matcher(text);
        int month = fields.matches() || fields.usePattern(YEAR_MONTH).matches() ? month(fields.group("month")) : 0;
        return month < 1 || month > 12 ? cell : fields.group("year") + (month < 10 ? "-0" : "-") + month;
    }

    /** The number of a month in digits or in English, or 0. */
    static int month(String field) {
        if (!isName(field)) {
            return Integer.parseInt(field);
        }
        String name = field.toUpperCase(Locale.ROOT);
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(name))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
    }

    static boolean isName(String field) {
        return field.charAt(0) > '9';
    }

    static boolean isYear(String field) {
        return field.length() == 4 && !isName(field);
    }
}
