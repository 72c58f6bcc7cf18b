package dev.coax.processor.search.scalar;

import dev.coax.processor.model.plan.ScalarOptions;
import dev.coax.runtime.scalar.DateStyle;
import dev.coax.runtime.scalar.Dates;
import dev.coax.runtime.scalar.FormattedDates;
import dev.coax.runtime.scalar.FormattedNumbers;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Conversions with text on one side. */
final class TextRules {
    /** No two fields are alike, and the hour is past noon. */
    private static final ZonedDateTime SAMPLE = ZonedDateTime.of(2024, 11, 23, 17, 45, 56, 0, ZoneOffset.UTC);

    private TextRules() {}

    static Rule find(Scalar from, Scalar to) {
        Scalar value = from == Scalar.TEXT ? to : from;
        if (value.isNumber()) {
            return new Rule(Options.FORMAT, options -> number(from, to, value, options.format()));
        }
        if (value.isTemporal()) {
            Options uses = value.isMoment() || value.isLocalDay() ? Options.ALL : Options.FORMAT;
            return new Rule(uses, options -> date(from, to, value, options));
        }
        return Rule.plain(value.home(), from, to);
    }

    private static Answer number(Scalar from, Scalar to, Scalar value, @Nullable String format) {
        if (format == null) {
            return Answer.Call.of(value.home(), from, to);
        }
        try {
            return Answer.Call.of(FormattedNumbers.class, from, to, Setting.numberPattern(format));
        } catch (IllegalArgumentException e) {
            return Answer.bad(
                    "\"" + format + "\" is not a number format: " + e.getMessage(),
                    "write a DecimalFormat pattern, such as \"#,##0.00\"");
        }
    }

    private static Answer date(Scalar from, Scalar to, Scalar value, ScalarOptions options) {
        String format = options.format();
        boolean reads = from == Scalar.TEXT;
        if (format == null || format.equals(DateStyle.ISO_8601)) {
            return reads && options.zone() != null
                    ? Answer.Call.of(FormattedDates.class, from, to, Setting.dateStyle(options))
                    : Answer.Call.of(Dates.class, from, to);
        }
        String quoted = "\"" + format + "\"";
        String fix = "write a DateTimeFormatter pattern, such as \"" + example(value) + "\"";
        Setting style;
        try {
            style = Setting.dateStyle(options);
        } catch (IllegalArgumentException e) {
            return Answer.bad(quoted + " is not a date format: " + e.getMessage(), fix);
        }
        // Every zone answers alike, but only UTC has a name that reads back.
        if (works(value, reads, format, options.zone() == null ? null : "UTC")) {
            return Answer.Call.of(FormattedDates.class, from, to, style);
        }
        if (works(value, reads, format, "UTC")) {
            return Answer.needsZone("the format " + quoted + (value.isMoment() ? " has no offset" : " has an offset")
                    + ", so " + value.withArticle() + " needs a zone");
        }
        return Answer.bad(
                "the format " + quoted + " cannot " + (reads ? "give " : "print ") + value.withArticle(), fix);
    }

    /** Whether a sample prints in this style and, if asked, reads back. */
    private static boolean works(Scalar value, boolean reads, String format, @Nullable String zone) {
        Setting style = Setting.dateStyle(new ScalarOptions(format, zone, null));
        Literal result =
                Answer.Call.of(FormattedDates.class, value, Scalar.TEXT, style).apply(sample(value));
        if (reads && result instanceof Literal.Value text) {
            result = Answer.Call.of(FormattedDates.class, Scalar.TEXT, value, style)
                    .apply(text.value());
        }
        return result instanceof Literal.Value;
    }

    private static Object sample(Scalar value) {
        return switch (value) {
            case INSTANT -> SAMPLE.toInstant();
            case DATE -> Date.from(SAMPLE.toInstant());
            case OFFSET_DATE_TIME -> SAMPLE.toOffsetDateTime();
            case LOCAL_DATE -> SAMPLE.toLocalDate();
            case LOCAL_DATE_TIME -> SAMPLE.toLocalDateTime();
            case LOCAL_TIME -> SAMPLE.toLocalTime();
            case OFFSET_TIME -> OffsetTime.from(SAMPLE);
            case YEAR -> Year.from(SAMPLE);
            case YEAR_MONTH -> YearMonth.from(SAMPLE);
            case MONTH_DAY -> MonthDay.from(SAMPLE);
            default -> SAMPLE;
        };
    }

    private static String example(Scalar value) {
        return switch (value) {
            case LOCAL_DATE -> "dd/MM/yyyy";
            case LOCAL_DATE_TIME -> "dd/MM/yyyy HH:mm:ss";
            case LOCAL_TIME -> "HH:mm:ss";
            case OFFSET_TIME -> "HH:mm:ssXXX";
            case YEAR -> "yyyy";
            case YEAR_MONTH -> "MM/yyyy";
            case MONTH_DAY -> "dd/MM";
            default -> "dd/MM/yyyy HH:mm:ssXXX";
        };
    }
}
