package dev.coax.runtime.scalar;

import dev.coax.runtime.convert.Problems;
import java.time.Duration;
import java.time.Period;
import org.jspecify.annotations.Nullable;

/** Durations and periods to and from ISO 8601 text. */
public final class Durations {
    private Durations() {}

    public static @Nullable Duration toDuration(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(
                text, iso -> Duration.parse(iso.strip()), "is not a duration (expected PT1H30M)", problems, at);
    }

    public static @Nullable Period toPeriod(@Nullable String text, Problems problems, String at) {
        return Refusal.attempt(
                text, iso -> Period.parse(iso.strip()), "is not a period (expected P1Y2M3D)", problems, at);
    }

    public static @Nullable String toText(@Nullable Duration value) {
        return value == null ? null : value.toString();
    }

    public static @Nullable String toText(@Nullable Period value) {
        return value == null ? null : value.toString();
    }
}
