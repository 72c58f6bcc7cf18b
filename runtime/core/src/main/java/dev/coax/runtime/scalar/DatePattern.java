package dev.coax.runtime.scalar;

import java.time.LocalDate;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@link DateTimeFormatter} pattern, made strict and checked for the mistakes that would give a wrong date. */
final class DatePattern {
    /** English names, with Britain's weeks, which are those of ISO 8601. Plain English has America's. */
    private static final Locale LOCALE = Locale.forLanguageTag("en-u-rg-gbzzzz");

    /** Quoted text, or a run of one letter. */
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|([A-Za-z])\\1*");

    private static final String DATE_LETTERS = "GuyDMLdgQqYwWEecF";
    private static final String TIME_LETTERS = "aBhKkHmsSAnN";
    private static final String ZONE_LETTERS = "VvzOXxZ";
    private static final int SHORT_YEAR_BASE = 2000;

    private final String source;
    private final DateTimeFormatter formatter;
    private final @Nullable DateTimeFormatter otherMonthNames;
    private final boolean hasDate;
    private final boolean hasTime;
    private final boolean hasZone;
    private final boolean hasZoneName;
    private final boolean hasShortYear;

    DatePattern(String source) {
        List<String> fields = TOKEN.matcher(source)
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("'"))
                .toList();
        String letters = String.join("", fields);
        this.source = source;
        // A strict year-of-era resolves only beside an era.
        String pattern = hasAny(letters, "G")
                ? source
                : rewrite(source, token -> token.startsWith("y") ? token.replace('y', 'u') : token);
        formatter = compile(pattern);
        String swapped = rewrite(pattern, DatePattern::otherMonthName);
        otherMonthNames = swapped.equals(pattern) ? null : compile(swapped);
        hasDate = hasAny(letters, DATE_LETTERS);
        hasTime = hasAny(letters, TIME_LETTERS);
        hasZone = hasAny(letters, ZONE_LETTERS);
        hasZoneName = hasAny(letters, "vz");
        hasShortYear = fields.contains("yy") || fields.contains("uu") || fields.contains("YY");
        check(hasDate || hasTime, "it has no field of a date or time");
        check(
                !hasAny(letters, "Y") || hasAny(letters, "w"),
                "Y is the year of a numbered week; the calendar year is y");
        check(
                !hasAny(letters, "hK") || hasAny(letters, "aB"),
                "h counts to 12 and needs a for AM or PM; H counts to 23");
        check(!hasDate || !hasAny(letters, "m") || hasAny(letters, "HhKk"), "m is the minute; the month is M");
        check(
                !hasAny(letters, "D") || !hasAny(letters, "ML") || hasAny(letters, "d"),
                "D is the day of the year; the day of the month is d");
    }

    boolean hasTime() {
        return hasTime;
    }

    /** Whether it has an offset or a zone. */
    boolean hasZone() {
        return hasZone;
    }

    TemporalAccessor parse(String text) {
        TemporalAccessor parsed = parseEitherMonthName(text);
        ZoneId zone = parsed.query(TemporalQueries.zoneId());
        // The JDK guesses a region for CST or IST, and then ignores whether the name said summer or winter.
        if (hasZoneName && zone != null && !zone.getRules().isFixedOffset()) {
            throw new Refusal("has a zone name that does not fix its offset (expected UTC, GMT or an offset)");
        }
        return parsed;
    }

    String print(TemporalAccessor value) {
        if (hasShortYear && value.isSupported(ChronoField.YEAR)) {
            int year = value.get(ChronoField.YEAR);
            if (year < SHORT_YEAR_BASE || year >= SHORT_YEAR_BASE + 100) {
                throw new Refusal("is outside 2000 to 2099, which is all that a two-digit year can hold");
            }
        }
        return formatter.format(value);
    }

    /** Whether the text would show nothing of a date, or would leave out the offset of a time. */
    boolean misses(TemporalAccessor value) {
        return (value instanceof LocalDate && !hasDate) || (value instanceof OffsetTime && !hasZone);
    }

    @Override
    public String toString() {
        return source;
    }

    private TemporalAccessor parseEitherMonthName(String text) {
        try {
            return formatter.parse(text);
        } catch (DateTimeParseException e) {
            if (otherMonthNames == null) {
                throw e;
            }
            return otherMonthNames.parse(text);
        }
    }

    private static String otherMonthName(String token) {
        return switch (token) {
            case "MMM", "LLL" -> "MMMM";
            case "MMMM", "LLLL" -> "MMM";
            default -> token;
        };
    }

    private static String rewrite(String pattern, Function<String, String> change) {
        return TOKEN.matcher(pattern).replaceAll(token -> Matcher.quoteReplacement(change.apply(token.group())));
    }

    private static DateTimeFormatter compile(String pattern) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .toFormatter(LOCALE)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    private static boolean hasAny(String letters, String wanted) {
        return wanted.chars().anyMatch(letter -> letters.indexOf(letter) >= 0);
    }

    private static void check(boolean sound, String mistake) {
        if (!sound) {
            throw new IllegalArgumentException(mistake);
        }
    }
}
