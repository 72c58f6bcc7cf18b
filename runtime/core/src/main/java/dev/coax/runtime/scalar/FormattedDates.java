package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Date;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Dates and times to and from text in a given style. It is also the general path for ISO 8601. */
public final class FormattedDates {
    private FormattedDates() {}

    public static @Nullable LocalDate toLocalDate(
            @Nullable String text, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(
                text, it -> style.read(it).localDate(), style.mismatch("a date", "2024-01-31"), problems, at);
    }

    public static @Nullable LocalDateTime toLocalDateTime(
            @Nullable String text, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(
                text,
                it -> style.read(it).localDateTime(),
                style.mismatch("a date and time", "2024-01-31T10:15:30"),
                problems,
                at);
    }

    public static @Nullable Instant toInstant(@Nullable String text, DateStyle style, Problems problems, String at) {
        return readMoment(text, style, style::readInstant, problems, at);
    }

    public static @Nullable OffsetDateTime toOffsetDateTime(
            @Nullable String text, DateStyle style, Problems problems, String at) {
        return moment(text, style, ZonedDateTime::toOffsetDateTime, problems, at);
    }

    public static @Nullable ZonedDateTime toZonedDateTime(
            @Nullable String text, DateStyle style, Problems problems, String at) {
        return moment(text, style, Function.identity(), problems, at);
    }

    public static @Nullable Date toDate(@Nullable String text, DateStyle style, Problems problems, String at) {
        return moment(text, style, Moments::date, problems, at);
    }

    public static @Nullable LocalTime toLocalTime(
            @Nullable String text, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(
                text,
                it -> style.readPart(it, IsoFormats.TIME, LocalTime::from),
                style.mismatch("a time", "10:15:30"),
                problems,
                at);
    }

    public static @Nullable OffsetTime toOffsetTime(
            @Nullable String text, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(
                text,
                it -> style.readPart(it, IsoFormats.TIME, OffsetTime::from),
                style.mismatch("a time with an offset", "10:15:30+01:00"),
                problems,
                at);
    }

    public static @Nullable Year toYear(@Nullable String text, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(
                text,
                it -> style.readPart(it, IsoFormats.YEAR, Year::from),
                style.mismatch("a year", "2024"),
                problems,
                at);
    }

    public static @Nullable YearMonth toYearMonth(
            @Nullable String text, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(
                text,
                it -> style.readPart(it, IsoFormats.YEAR_MONTH, YearMonth::from),
                style.mismatch("a year and month", "2024-01"),
                problems,
                at);
    }

    public static @Nullable MonthDay toMonthDay(@Nullable String text, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(
                text,
                it -> style.readPart(it, IsoFormats.MONTH_DAY, MonthDay::from),
                style.mismatch("a month and day", "--01-31"),
                problems,
                at);
    }

    /** Prints the fields that the style's pattern names. */
    public static @Nullable String toText(
            @Nullable TemporalAccessor value, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(value, style::print, style.misfit(), problems, at);
    }

    public static @Nullable String toText(@Nullable Date value, DateStyle style, Problems problems, String at) {
        return Refusal.attempt(value, date -> style.print(Moments.instant(date)), style.misfit(), problems, at);
    }

    private static <T> @Nullable T moment(
            @Nullable String text, DateStyle style, Function<ZonedDateTime, T> as, Problems problems, String at) {
        return readMoment(text, style, it -> as.apply(style.read(it).moment()), problems, at);
    }

    private static <T> @Nullable T readMoment(
            @Nullable String text, DateStyle style, Function<String, T> read, Problems problems, String at) {
        return Refusal.attempt(text, read, style.mismatch("a date and time", "2024-01-31T10:15:30Z"), problems, at);
    }
}
