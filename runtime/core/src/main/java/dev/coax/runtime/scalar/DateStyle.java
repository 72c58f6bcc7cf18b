package dev.coax.runtime.scalar;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How one property spells its dates: in ISO 8601 or by a pattern, and in which zone. It is thread-safe. */
public final class DateStyle {
    /** Stands for ISO 8601 in place of a pattern. */
    public static final String ISO_8601 = "ISO";

    static final DateStyle ISO = of(ISO_8601);

    private static final Zone UTC = Zone.of("UTC");

    /** It leaves out hour 24 and second 60, which {@link Instant#parse} would change. */
    private static final Pattern OUTERMOST_YEAR = Pattern.compile("[+-]1000000000-..-..T(?!24)..:..:[0-5].*");

    private final @Nullable DatePattern pattern;
    private final @Nullable Zone zone;

    private DateStyle(String pattern, @Nullable Zone zone) {
        this.pattern = pattern.equals(ISO_8601) ? null : new DatePattern(pattern);
        this.zone = zone;
    }

    /**
     * A style with no zone.
     *
     * @throws IllegalArgumentException if the pattern is malformed, or mistakes one letter for another
     */
    public static DateStyle of(String pattern) {
        return new DateStyle(pattern, null);
    }

    /** A style with {@link Zone#of(String) a zone}. */
    public static DateStyle of(String pattern, String zone) {
        return new DateStyle(pattern, Zone.of(zone));
    }

    /** A style with {@link Zone#of(String, String) a zone and a rule}. */
    public static DateStyle of(String pattern, String zone, String clockChange) {
        return new DateStyle(pattern, Zone.of(zone, clockChange));
    }

    /** Reads text that starts with a date. */
    DateFields read(String text) {
        return new DateFields(parse(text, IsoFormats.DATE_TIME), zone, pattern != null || zone != null);
    }

    /** As {@link #read}, and also the first and last years of instants, which no type with a date can hold. */
    Instant readInstant(String text) {
        String iso = text.strip().replace(' ', 'T');
        return pattern == null && OUTERMOST_YEAR.matcher(iso).matches()
                ? Instant.parse(iso)
                : read(text).moment().toInstant();
    }

    /** Reads a part of a date-time, such as a month or a time of day, from text that holds nothing else. */
    <T extends TemporalAccessor> T readPart(String text, DateTimeFormatter iso, TemporalQuery<T> part) {
        TemporalAccessor parsed = parse(text, iso);
        T value = parsed.query(part);
        boolean more = parsed.query(TemporalQueries.zoneId()) != null;
        for (ChronoField field : ChronoField.values()) {
            more |= parsed.isSupported(field) && !value.isSupported(field);
        }
        if (more) {
            throw new Refusal("says more than " + value.getClass().getSimpleName() + " can hold");
        }
        return value;
    }

    String print(TemporalAccessor value) {
        DatePattern format = Objects.requireNonNull(pattern, "ISO 8601 is printed by Dates");
        if (format.misses(value)) {
            throw new DateTimeException("the pattern does not show the value");
        }
        return format.print(shown(value, format));
    }

    /** The reason for text that is not this noun, such as "a date". */
    String mismatch(String noun, String isoExample) {
        return "is not " + noun + " (expected " + (pattern == null ? isoExample : "the format " + pattern) + ")";
    }

    String misfit() {
        return "does not fit the format " + pattern;
    }

    private TemporalAccessor parse(String text, DateTimeFormatter iso) {
        if (pattern != null) {
            return pattern.parse(text.strip());
        }
        // SQL timestamps with a zone are too common to leave to the general path.
        LocalDateTime common = zone == null ? null : IsoReader.localDateTime(text);
        return common != null ? common : iso.parse(text.strip().replace(' ', 'T'));
    }

    /** The value with the time and the offset that the pattern asks of it. */
    private TemporalAccessor shown(TemporalAccessor value, DatePattern format) {
        if (value.isSupported(ChronoField.INSTANT_SECONDS)) {
            if (zone != null) {
                return zone.place(value);
            }
            if (!format.hasZone()) {
                throw new Refusal("has no local date or time until a zone is given");
            }
            if (value instanceof OffsetDateTime offset) {
                return offset.toZonedDateTime();
            }
            return value instanceof Instant ? UTC.place(value) : value;
        }
        if (zone != null && format.hasZone()) {
            return zone.place(value);
        }
        return value instanceof LocalDate day && format.hasTime() ? day.atStartOfDay() : value;
    }
}
