package dev.coax.runtime.scalar;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.time.zone.ZoneOffsetTransition;

/** A zone, with a rule for the local times that it skips or repeats. */
public final class Zone {
    /** Mirrors the annotation's enum, because the processor runs this class without the annotations. */
    private enum ClockChange {
        REJECT,
        EARLIER,
        LATER
    }

    private final ZoneId id;
    private final ClockChange rule;

    private Zone(ZoneId id, ClockChange rule) {
        this.id = id;
        this.rule = rule;
    }

    /**
     * A zone in which a skipped or repeated time is a problem.
     *
     * @throws java.time.DateTimeException if there is no such zone
     */
    public static Zone of(String id) {
        return of(ZoneId.of(id));
    }

    /** A zone with a rule, {@code EARLIER} or {@code LATER}. */
    public static Zone of(String id, String clockChange) {
        return new Zone(ZoneId.of(id), ClockChange.valueOf(clockChange));
    }

    static Zone of(ZoneId id) {
        return new Zone(id, ClockChange.REJECT);
    }

    /** Another zone under the same rule. */
    Zone with(ZoneId other) {
        return new Zone(other, rule);
    }

    /** An instant as this zone sees it, or the instant that a local date or date-time means here. */
    ZonedDateTime place(TemporalAccessor value) {
        if (value instanceof LocalDateTime local) {
            return resolve(local);
        }
        if (value instanceof LocalDate day) {
            // A day whose midnight is skipped still starts, but a zone may also skip a whole day.
            ZonedDateTime start = day.atStartOfDay(id);
            return start.toLocalDate().equals(day) ? start : resolve(day.atStartOfDay());
        }
        return Instant.from(value).atZone(id);
    }

    private ZonedDateTime resolve(LocalDateTime local) {
        ZoneOffsetTransition change = id.getRules().getTransition(local);
        if (change == null) {
            return local.atZone(id);
        }
        if (rule == ClockChange.REJECT) {
            throw new Refusal("is a local time that its zone " + (change.isGap() ? "skips" : "repeats")
                    + " when the clocks change");
        }
        // The larger offset gives the earlier instant: the new one in a gap, the old one in an overlap.
        boolean useNew = change.isGap() == (rule == ClockChange.EARLIER);
        return ZonedDateTime.ofInstant(local, useNew ? change.getOffsetAfter() : change.getOffsetBefore(), id);
    }
}
