package dev.coax.runtime.scalar;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tuned path for reading ISO 8601: a four-digit year, {@code T} or a space, and {@code Z} or {@code +01:00}.
 *
 * <p>Each reader gives {@code null} for any other text, valid or not, and leaves it to the general path. Fields travel
 * packed in one number, so that nothing is allocated but the result.
 */
final class IsoReader {
    private static final int UNCOMMON = -1;
    private static final int DATE_LENGTH = "2024-01-31".length();
    private static final int TIME_START = DATE_LENGTH + 1;
    private static final int MINUTES_LENGTH = "10:15".length();
    private static final int SECONDS_LENGTH = "10:15:30".length();
    private static final int OFFSET_LENGTH = "+01:00".length();
    private static final int NANO_DIGITS = 9;
    private static final int MAX_QUARTERS = 18 * 4;

    private static final int[] NANOS_PER_UNIT = {
        0, 100_000_000, 10_000_000, 1_000_000, 100_000, 10_000, 1000, 100, 10, 1
    };

    /** By quarter hour. The JDK's own cache is a map with boxed keys. */
    private static final ZoneOffset[] OFFSETS = IntStream.rangeClosed(-MAX_QUARTERS, MAX_QUARTERS)
            .mapToObj(quarters -> ZoneOffset.ofTotalSeconds(quarters * 15 * 60))
            .toArray(ZoneOffset[]::new);

    private IsoReader() {}

    static @Nullable LocalDate localDate(@Nullable String text) {
        int date = text != null && text.length() == DATE_LENGTH ? date(text) : UNCOMMON;
        return date < 0 ? null : unpackDate(date);
    }

    static @Nullable LocalTime localTime(@Nullable String text) {
        long time = text == null ? UNCOMMON : time(text, 0, text.length());
        return time < 0 ? null : unpackTime(time);
    }

    static @Nullable LocalDateTime localDateTime(@Nullable String text) {
        return text == null ? null : localDateTime(text, text.length());
    }

    static @Nullable OffsetDateTime offsetDateTime(@Nullable String text) {
        return withOffset(text, OffsetDateTime::of);
    }

    static @Nullable ZonedDateTime zonedDateTime(@Nullable String text) {
        return withOffset(text, ZonedDateTime::of);
    }

    static @Nullable Instant instant(@Nullable String text) {
        if (text == null || text.length() <= TIME_START) {
            return null;
        }
        int end = offsetStart(text);
        ZoneOffset offset = offset(text, end);
        long time = timeAfterDate(text, end);
        int date = date(text);
        if (offset == null || time < 0 || date < 0) {
            return null;
        }
        int secondOfDay = hour(time) * 3600 + minute(time) * 60 + second(time);
        long seconds = Days.sinceEpoch(date) * (long) Days.SECONDS + secondOfDay - offset.getTotalSeconds();
        return Instant.ofEpochSecond(seconds, nano(time));
    }

    private static <T> @Nullable T withOffset(@Nullable String text, BiFunction<LocalDateTime, ZoneOffset, T> join) {
        if (text == null || text.length() <= TIME_START) {
            return null;
        }
        int end = offsetStart(text);
        ZoneOffset offset = offset(text, end);
        LocalDateTime local = offset == null ? null : localDateTime(text, end);
        return local == null ? null : join.apply(local, offset);
    }

    private static @Nullable LocalDateTime localDateTime(String text, int end) {
        long time = timeAfterDate(text, end);
        int date = time < 0 ? UNCOMMON : date(text);
        return date < 0 ? null : LocalDateTime.of(unpackDate(date), unpackTime(time));
    }

    private static int date(String text) {
        int century = two(text, 0);
        int yearOfCentury = two(text, 2);
        int month = two(text, 5);
        int day = two(text, 8);
        int year = century * 100 + yearOfCentury;
        boolean valid = (century | yearOfCentury) >= 0
                && text.charAt(4) == '-'
                && text.charAt(7) == '-'
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
        return valid ? Days.pack(year, month, day) : UNCOMMON;
    }

    private static long timeAfterDate(String text, int end) {
        return end > TIME_START && (text.charAt(DATE_LENGTH) == 'T' || text.charAt(DATE_LENGTH) == ' ')
                ? time(text, TIME_START, end)
                : UNCOMMON;
    }

    private static long time(String text, int from, int end) {
        int length = end - from;
        boolean hasSeconds = length >= SECONDS_LENGTH && text.charAt(from + MINUTES_LENGTH) == ':';
        if ((!hasSeconds && length != MINUTES_LENGTH) || text.charAt(from + 2) != ':') {
            return UNCOMMON;
        }
        int hour = two(text, from);
        int minute = two(text, from + 3);
        int second = hasSeconds ? two(text, from + 6) : 0;
        int nano = length > SECONDS_LENGTH ? fraction(text, from + SECONDS_LENGTH, end) : 0;
        return (hour | minute | second | nano) < 0 || hour > 23 || minute > 59 || second > 59
                ? UNCOMMON
                : ((long) ((hour << 16) | (minute << 8) | second) << 32) | nano;
    }

    private static int fraction(String text, int point, int end) {
        int digits = end - point - 1;
        if (digits == 0 || digits > NANO_DIGITS || text.charAt(point) != '.') {
            return UNCOMMON;
        }
        int value = 0;
        for (int i = point + 1; i < end; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return UNCOMMON;
            }
            value = value * 10 + digit;
        }
        return value * NANOS_PER_UNIT[digits];
    }

    private static int offsetStart(String text) {
        return text.length() - (text.charAt(text.length() - 1) == 'Z' ? 1 : OFFSET_LENGTH);
    }

    private static @Nullable ZoneOffset offset(String text, int from) {
        if (from == text.length() - 1) {
            return ZoneOffset.UTC;
        }
        char sign = text.charAt(from);
        int hours = two(text, from + 1);
        int minutes = two(text, from + 4);
        int quarters = hours * 4 + minutes / 15;
        boolean common = (sign == '+' || sign == '-')
                && text.charAt(from + 3) == ':'
                && (hours | minutes) >= 0
                && minutes < 60
                && minutes % 15 == 0
                && quarters <= MAX_QUARTERS;
        return common ? OFFSETS[MAX_QUARTERS + (sign == '+' ? quarters : -quarters)] : null;
    }

    private static int two(String text, int from) {
        int tens = text.charAt(from) - '0';
        int ones = text.charAt(from + 1) - '0';
        return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? UNCOMMON : tens * 10 + ones;
    }

    private static LocalDate unpackDate(int date) {
        return LocalDate.of(Days.year(date), Days.month(date), Days.day(date));
    }

    private static LocalTime unpackTime(long time) {
        return LocalTime.of(hour(time), minute(time), second(time), nano(time));
    }

    private static int hour(long time) {
        return (int) (time >> 48);
    }

    private static int minute(long time) {
        return (int) (time >> 40) & 0xff;
    }

    private static int second(long time) {
        return (int) (time >> 32) & 0xff;
    }

    private static int nano(long time) {
        return (int) time;
    }
}
