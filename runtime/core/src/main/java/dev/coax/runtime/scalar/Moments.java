package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Conversions among the types that fix an instant. One with no offset of its own is taken to be in UTC. */
public final class Moments {
    static final String OUT_OF_RANGE = "is too far in the past or future for its target";

    private Moments() {}

    public static @Nullable Instant toInstant(@Nullable OffsetDateTime value) {
        return value == null ? null : value.toInstant();
    }

    public static @Nullable Instant toInstant(@Nullable ZonedDateTime value) {
        return value == null ? null : value.toInstant();
    }

    public static @Nullable Instant toInstant(@Nullable Date value) {
        return value == null ? null : instant(value);
    }

    public static @Nullable OffsetDateTime toOffsetDateTime(@Nullable Instant value, Problems problems, String at) {
        return Refusal.attempt(value, instant -> instant.atOffset(ZoneOffset.UTC), OUT_OF_RANGE, problems, at);
    }

    public static @Nullable OffsetDateTime toOffsetDateTime(@Nullable ZonedDateTime value) {
        return value == null ? null : value.toOffsetDateTime();
    }

    public static @Nullable OffsetDateTime toOffsetDateTime(@Nullable Date value) {
        return value == null ? null : instant(value).atOffset(ZoneOffset.UTC);
    }

    public static @Nullable ZonedDateTime toZonedDateTime(@Nullable Instant value, Problems problems, String at) {
        return Refusal.attempt(value, instant -> instant.atZone(ZoneOffset.UTC), OUT_OF_RANGE, problems, at);
    }

    public static @Nullable ZonedDateTime toZonedDateTime(@Nullable OffsetDateTime value) {
        return value == null ? null : value.toZonedDateTime();
    }

    public static @Nullable ZonedDateTime toZonedDateTime(@Nullable Date value) {
        return value == null ? null : instant(value).atZone(ZoneOffset.UTC);
    }

    public static @Nullable Date toDate(@Nullable Instant value, Problems problems, String at) {
        return Refusal.attempt(value, Moments::date, OUT_OF_RANGE, problems, at);
    }

    public static @Nullable Date toDate(@Nullable OffsetDateTime value, Problems problems, String at) {
        return Refusal.attempt(value, Moments::date, OUT_OF_RANGE, problems, at);
    }

    public static @Nullable Date toDate(@Nullable ZonedDateTime value, Problems problems, String at) {
        return Refusal.attempt(value, Moments::date, OUT_OF_RANGE, problems, at);
    }

    @SuppressWarnings("JavaUtilDate")
    static Instant instant(Date value) {
        try {
            // A java.sql.Timestamp gives its nanoseconds this way.
            return value.toInstant();
        } catch (UnsupportedOperationException sqlDateOrTime) {
            return Instant.ofEpochMilli(value.getTime());
        }
    }

    static Date date(Temporal moment) {
        Instant instant = Instant.from(moment);
        if (!isWholeMillis(instant)) {
            throw new Refusal("has a fraction of a millisecond, which a Date cannot hold");
        }
        return Date.from(instant);
    }

    static boolean isWholeMillis(Instant value) {
        return value.get(ChronoField.NANO_OF_SECOND) % 1_000_000 == 0;
    }
}
