package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** Conversions among local dates, local date-times and years, which need no zone. */
public final class Calendars {
    private static final String HAS_TIME = "has a time of day, which a date cannot hold";

    private Calendars() {}

    /** Midnight at the start of the day. */
    public static @Nullable LocalDateTime toLocalDateTime(@Nullable LocalDate value) {
        return value == null ? null : value.atStartOfDay();
    }

    /** The day that starts at this time. Any time but midnight is a problem. */
    public static @Nullable LocalDate toLocalDate(@Nullable LocalDateTime value, Problems problems, String at) {
        return Refusal.attempt(value, Calendars::dayOfMidnight, HAS_TIME, problems, at);
    }

    public static @Nullable Year toYear(int value, Problems problems, String at) {
        return Refusal.attempt(value, Year::of, "is out of range for a year", problems, at);
    }

    public static int toInt(@Nullable Year value, Problems problems, String at) {
        if (value == null) {
            problems.missing(at);
            return 0;
        }
        return value.getValue();
    }

    static LocalDate dayOfMidnight(LocalDateTime value) {
        if (!value.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            throw new Refusal(HAS_TIME);
        }
        return value.toLocalDate();
    }
}
