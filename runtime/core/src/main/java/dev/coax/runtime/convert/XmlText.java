package dev.coax.runtime.convert;

import java.time.Duration;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Between XML Schema's spellings of times and ISO 8601, where the two differ. Working on text keeps {@code java.xml} out
 * of the runtime. What has no counterpart is an illegal argument.
 */
public final class XmlText {
    private static final Pattern FOREIGN_YEAR = Pattern.compile("^(\\+|-\\d|0000|\\d{5})");
    private static final Pattern DAY_AND_OFFSET = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(Z|[+-]\\d\\d:\\d\\d)");
    private static final Pattern DURATION = Pattern.compile("(-?P)((?:\\d+Y)?(?:\\d+M)?)(\\d+D)?(T.*)?");

    private XmlText() {}

    /** The same text, if its year is one that both standards number and spell alike. */
    public static String time(String text) {
        if (FOREIGN_YEAR.matcher(text).find()) {
            throw new IllegalArgumentException("its year is not from 1 to 9999");
        }
        return text;
    }

    /** As {@link #time(String)}, less the offset of a date, which says nothing new if it is the zone's own that day. */
    public static String time(String text, String zone) {
        Matcher day = DAY_AND_OFFSET.matcher(time(text));
        if (!day.matches()) {
            return text;
        }
        LocalDate date = LocalDate.parse(day.group(1));
        ZoneId id = ZoneId.of(zone);
        ZoneOffset offset = ZoneOffset.of(day.group(2));
        if (!offset.equals(date.atStartOfDay(id).getOffset())
                && !offset.equals(date.plusDays(1).atStartOfDay(id).getOffset())) {
            throw new IllegalArgumentException("its offset is not that of " + zone);
        }
        return date.toString();
    }

    /** The calendar, if it is of the schema type that its property declares. Marshalling would cut off any other. */
    public static <T> T expect(T calendar, String actual, String declared) {
        if (!actual.equals(declared)) {
            throw new IllegalArgumentException("it is an xs:" + actual + ", not an xs:" + declared);
        }
        return calendar;
    }

    /** An {@code xs:duration} of days and less. */
    public static Duration duration(String text) {
        Matcher parts = parts(text);
        if (!isZero(parts.group(2))) {
            throw new IllegalArgumentException("it has years or months, which have no fixed length");
        }
        String rest = text.substring(parts.end(2));
        return rest.isEmpty() ? Duration.ZERO : Duration.parse(parts.group(1) + rest);
    }

    /** An {@code xs:duration} of days and more. */
    public static Period period(String text) {
        int time = parts(text).start(4);
        if (time >= 0 && !isZero(text.substring(time))) {
            throw new IllegalArgumentException("it has hours, minutes or seconds, which a Period cannot hold");
        }
        String days = time < 0 ? text : text.substring(0, time);
        return days.endsWith("P") ? Period.ZERO : Period.parse(days);
    }

    /** The {@code xs:duration}, which has one sign for all its parts. */
    public static String of(Duration value) {
        return value.isNegative() ? "-" + value.negated() : value.toString();
    }

    /** The {@code xs:duration}, which has one sign for all its parts. */
    public static String of(Period value) {
        if (value.isNegative() && value.negated().isNegative()) {
            throw new IllegalArgumentException("its parts differ in sign");
        }
        return value.isNegative() ? "-" + value.negated() : value.toString();
    }

    private static Matcher parts(String text) {
        Matcher parts = DURATION.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("it is not an xs:duration");
        }
        return parts;
    }

    private static boolean isZero(String fields) {
        return fields.chars().noneMatch(c -> c >= '1' && c <= '9');
    }
}
