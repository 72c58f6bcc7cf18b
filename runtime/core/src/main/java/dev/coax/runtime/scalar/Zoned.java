package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.Date;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Conversions in a given zone. The value is an instant of any type, a {@link LocalDateTime}, or a {@link LocalDate},
 * which means the start of that day.
 */
public final class Zoned {
    private Zoned() {}

    public static @Nullable Instant toInstant(@Nullable Temporal value, Zone zone, Problems problems, String at) {
        return convert(value, zone, ZonedDateTime::toInstant, problems, at);
    }

    public static @Nullable OffsetDateTime toOffsetDateTime(
            @Nullable Temporal value, Zone zone, Problems problems, String at) {
        return convert(value, zone, ZonedDateTime::toOffsetDateTime, problems, at);
    }

    public static @Nullable OffsetDateTime toOffsetDateTime(
            @Nullable Date value, Zone zone, Problems problems, String at) {
        return toOffsetDateTime(Moments.toInstant(value), zone, problems, at);
    }

    public static @Nullable ZonedDateTime toZonedDateTime(
            @Nullable Temporal value, Zone zone, Problems problems, String at) {
        return convert(value, zone, Function.identity(), problems, at);
    }

    public static @Nullable ZonedDateTime toZonedDateTime(
            @Nullable Date value, Zone zone, Problems problems, String at) {
        return toZonedDateTime(Moments.toInstant(value), zone, problems, at);
    }

    public static @Nullable Date toDate(@Nullable Temporal value, Zone zone, Problems problems, String at) {
        return convert(value, zone, Moments::date, problems, at);
    }

    public static @Nullable LocalDateTime toLocalDateTime(
            @Nullable Temporal value, Zone zone, Problems problems, String at) {
        return convert(value, zone, ZonedDateTime::toLocalDateTime, problems, at);
    }

    public static @Nullable LocalDateTime toLocalDateTime(
            @Nullable Date value, Zone zone, Problems problems, String at) {
        return toLocalDateTime(Moments.toInstant(value), zone, problems, at);
    }

    public static @Nullable LocalDate toLocalDate(@Nullable Temporal value, Zone zone, Problems problems, String at) {
        return convert(value, zone, ZonedDateTime::toLocalDate, problems, at);
    }

    public static @Nullable LocalDate toLocalDate(@Nullable Date value, Zone zone, Problems problems, String at) {
        return toLocalDate(Moments.toInstant(value), zone, problems, at);
    }

    public static @Nullable LocalTime toLocalTime(@Nullable Temporal value, Zone zone, Problems problems, String at) {
        return convert(value, zone, ZonedDateTime::toLocalTime, problems, at);
    }

    public static @Nullable LocalTime toLocalTime(@Nullable Date value, Zone zone, Problems problems, String at) {
        return toLocalTime(Moments.toInstant(value), zone, problems, at);
    }

    private static <T> @Nullable T convert(
            @Nullable Temporal value, Zone zone, Function<ZonedDateTime, T> as, Problems problems, String at) {
        return Refusal.attempt(value, it -> as.apply(zone.place(it)), Moments.OUT_OF_RANGE, problems, at);
    }
}
