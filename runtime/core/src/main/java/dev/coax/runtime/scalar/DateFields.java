package dev.coax.runtime.scalar;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import org.jspecify.annotations.Nullable;

/** What a text said of a date, a time, an offset and a region, and what each type may make of that. */
final class DateFields {
    private final LocalDate date;
    private final @Nullable LocalTime time;
    private final @Nullable ZoneOffset offset;
    private final @Nullable ZoneId region;
    private final @Nullable Zone zone;
    private final boolean settled;

    /**
     * Takes the fields of parsed text.
     *
     * @param settled whether a format or a zone was given, which lets a date stand for its start and a time for its day
     */
    DateFields(TemporalAccessor parsed, @Nullable Zone zone, boolean settled) {
        date = LocalDate.from(parsed);
        time = hasTimeField(parsed) ? LocalTime.from(parsed) : null;
        offset = parsed.query(TemporalQueries.offset());
        region = parsed.query(TemporalQueries.zoneId());
        this.zone = zone;
        this.settled = settled;
    }

    LocalDate localDate() {
        if (time == null && !isInstant()) {
            return date;
        }
        LocalDateTime local = localDateTime();
        return settled ? local.toLocalDate() : Calendars.dayOfMidnight(local);
    }

    LocalDateTime localDateTime() {
        if (!isInstant()) {
            return written();
        }
        if (zone == null) {
            throw new Refusal("has an offset, so it has no local date or time until a zone is given");
        }
        return zone.place(moment()).toLocalDateTime();
    }

    /** The instant, at the text's own offset or region if it has one. */
    ZonedDateTime moment() {
        if (offset != null) {
            ZoneId id = region == null ? offset : region;
            if (!id.getRules().isValidOffset(written(), offset)) {
                throw new Refusal("has an offset that its zone does not have at that time");
            }
            return ZonedDateTime.ofStrict(written(), offset, id);
        }
        Temporal local = time == null && settled ? date : written();
        if (region != null) {
            return (zone == null ? Zone.of(region) : zone.with(region)).place(local);
        }
        if (zone == null) {
            throw new Refusal("has no offset, such as Z or +01:00, and no zone is given");
        }
        return zone.place(local);
    }

    private boolean isInstant() {
        return offset != null || region != null;
    }

    private LocalDateTime written() {
        if (time == null && !settled) {
            throw new Refusal("has no time of day");
        }
        return time == null ? date.atStartOfDay() : date.atTime(time);
    }

    /** True also where the fields are too few to make a time, which must not pass for midnight. */
    private static boolean hasTimeField(TemporalAccessor parsed) {
        for (ChronoField field : ChronoField.values()) {
            if (field.isTimeBased() && parsed.isSupported(field)) {
                return true;
            }
        }
        return false;
    }
}
