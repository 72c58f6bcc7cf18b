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
import java.time.format.DateTimeFormatter;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Dates and times to and from ISO 8601 text. */
public final class Dates {
    private Dates() {}

    public static @Nullable LocalDate toLocalDate(@Nullable String text, Problems problems, String at) {
        LocalDate value = IsoReader.localDate(text);
        return value != null || text == null ? value : FormattedDates.toLocalDate(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable LocalTime toLocalTime(@Nullable String text, Problems problems, String at) {
        LocalTime value = IsoReader.localTime(text);
        return value != null || text == null ? value : FormattedDates.toLocalTime(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable LocalDateTime toLocalDateTime(@Nullable String text, Problems problems, String at) {
        LocalDateTime value = IsoReader.localDateTime(text);
        return value != null || text == null
                ? value
                : FormattedDates.toLocalDateTime(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable Instant toInstant(@Nullable String text, Problems problems, String at) {
        Instant value = IsoReader.instant(text);
        return value != null || text == null ? value : FormattedDates.toInstant(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable OffsetDateTime toOffsetDateTime(@Nullable String text, Problems problems, String at) {
        OffsetDateTime value = IsoReader.offsetDateTime(text);
        return value != null || text == null
                ? value
                : FormattedDates.toOffsetDateTime(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable ZonedDateTime toZonedDateTime(@Nullable String text, Problems problems, String at) {
        ZonedDateTime value = IsoReader.zonedDateTime(text);
        return value != null || text == null
                ? value
                : FormattedDates.toZonedDateTime(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable Date toDate(@Nullable String text, Problems problems, String at) {
        Instant value = IsoReader.instant(text);
        return value != null && Moments.isWholeMillis(value)
                ? Date.from(value)
                : FormattedDates.toDate(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable OffsetTime toOffsetTime(@Nullable String text, Problems problems, String at) {
        return FormattedDates.toOffsetTime(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable Year toYear(@Nullable String text, Problems problems, String at) {
        return FormattedDates.toYear(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable YearMonth toYearMonth(@Nullable String text, Problems problems, String at) {
        return FormattedDates.toYearMonth(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable MonthDay toMonthDay(@Nullable String text, Problems problems, String at) {
        return FormattedDates.toMonthDay(text, DateStyle.ISO, problems, at);
    }

    public static @Nullable String toText(@Nullable LocalDate value) {
        return value == null ? null : IsoPrinter.localDate(value);
    }

    public static @Nullable String toText(@Nullable LocalTime value) {
        return value == null ? null : IsoPrinter.localTime(value);
    }

    public static @Nullable String toText(@Nullable LocalDateTime value) {
        return value == null ? null : IsoPrinter.localDateTime(value);
    }

    public static @Nullable String toText(@Nullable Instant value) {
        return value == null ? null : IsoPrinter.instant(value);
    }

    public static @Nullable String toText(@Nullable OffsetDateTime value) {
        return value == null ? null : IsoPrinter.offsetDateTime(value.toLocalDateTime(), value.getOffset());
    }

    public static @Nullable String toText(@Nullable ZonedDateTime value) {
        return value == null ? null : IsoPrinter.zonedDateTime(value);
    }

    public static @Nullable String toText(@Nullable Date value) {
        return value == null ? null : IsoPrinter.instant(Moments.instant(value));
    }

    public static @Nullable String toText(@Nullable OffsetTime value) {
        return value == null ? null : DateTimeFormatter.ISO_OFFSET_TIME.format(value);
    }

    public static @Nullable String toText(@Nullable Year value) {
        return value == null ? null : IsoFormats.YEAR.format(value);
    }

    public static @Nullable String toText(@Nullable YearMonth value) {
        return value == null ? null : IsoFormats.YEAR_MONTH.format(value);
    }

    public static @Nullable String toText(@Nullable MonthDay value) {
        return value == null ? null : IsoFormats.MONTH_DAY.format(value);
    }
}
