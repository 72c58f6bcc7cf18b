package dev.coax.xml.binding;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.convert.XmlText;
import java.math.BigDecimal;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import javax.xml.datatype.DatatypeConstants;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;
import org.jspecify.annotations.Nullable;

/** XML Schema's dates, times and durations. Nothing is cut off, and the JVM's zone plays no part. */
final class Times {
    private static final DatatypeFactory FACTORY = DatatypeFactory.newDefaultInstance();

    /** The JDK reads long runs of digits in quadratic time. */
    private static final int LONGEST = 200;

    private static final int MILLIS_PER_MINUTE = 60_000;

    private Times() {}

    static @Nullable Duration toDuration(String text, XmlIn in) {
        try {
            return FACTORY.newDuration(bounded(text));
        } catch (IllegalArgumentException | UnsupportedOperationException e) {
            return in.problems().add("", text, "is not an xs:duration, such as P1DT2H");
        }
    }

    static @Nullable XMLGregorianCalendar toXmlCalendar(String text, XmlIn in) {
        try {
            return FACTORY.newXMLGregorianCalendar(bounded(text));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return in.problems().add("", text, "is not a date or time as XML Schema writes them, such as 2024-12-31");
        }
    }

    private static String bounded(String text) {
        String trimmed = text.trim();
        if (trimmed.isEmpty() || trimmed.length() > LONGEST) {
            throw new IllegalArgumentException();
        }
        return trimmed;
    }

    static @Nullable Calendar toCalendar(String text, XmlIn in) {
        XMLGregorianCalendar fields = toXmlCalendar(text, in);
        if (fields == null) {
            return null;
        }
        BigDecimal fraction = fields.getFractionalSecond();
        if (fields.getTimezone() == DatatypeConstants.FIELD_UNDEFINED
                || fields.getYear() == DatatypeConstants.FIELD_UNDEFINED
                || fields.getDay() == DatatypeConstants.FIELD_UNDEFINED) {
            String fix = "read it as an XMLGregorianCalendar or as text, and give @Field(zone)";
            return in.problems().add("", text, "has no day or no offset, so it is no instant; " + fix);
        }
        if (fields.getEon() != null || Math.abs(fields.getYear()) > 200_000_000) {
            return in.problems().add("", text, "is out of range for a Date or Calendar");
        }
        if (fraction != null && fraction.stripTrailingZeros().scale() > 3) {
            return in.problems().add("", text, "is finer than the milliseconds of a Date or Calendar");
        }
        return fields.toGregorianCalendar(null, Locale.ROOT, null);
    }

    @SuppressWarnings("JavaUtilDate")
    static @Nullable Date toDate(String text, XmlIn in) {
        Calendar calendar = toCalendar(text, in);
        return calendar == null ? null : calendar.getTime();
    }

    static @Nullable String print(XMLGregorianCalendar value, String type, Problems problems) {
        try {
            String actual = value.getXMLSchemaType().getLocalPart();
            if (!value.isValid()) {
                return problems.add("", value.toXMLFormat(), "is not a valid date or time");
            }
            return XmlText.expect(value.toXMLFormat(), actual, type.isEmpty() ? actual : type);
        } catch (IllegalStateException e) {
            return problems.add("", value, "has fields that make no XML Schema type");
        } catch (IllegalArgumentException e) {
            return problems.threw("", value.toXMLFormat(), e);
        }
    }

    static @Nullable String print(Calendar value, String type, Problems problems) {
        int offset = value.getTimeZone().getOffset(value.getTimeInMillis());
        // XML has no seconds in an offset, which old local mean times have.
        int seconds = offset % MILLIS_PER_MINUTE == 0 ? offset / 1000 : 0;
        return print(value.toInstant().atOffset(ZoneOffset.ofTotalSeconds(seconds)), type, problems);
    }

    @SuppressWarnings("JavaUtilDate")
    static @Nullable String print(Date value, String type, Problems problems) {
        // The dates of java.sql have no instant of their own.
        return print(new Date(value.getTime()).toInstant().atOffset(ZoneOffset.UTC), type, problems);
    }

    private static @Nullable String print(OffsetDateTime value, String type, Problems problems) {
        XMLGregorianCalendar fields = FACTORY.newXMLGregorianCalendar(GregorianCalendar.from(value.toZonedDateTime()));
        int none = DatatypeConstants.FIELD_UNDEFINED;
        if (type.equals("date") && value.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            fields.setTime(none, none, none, none);
        } else if (value.getNano() == 0) {
            fields.setFractionalSecond(null);
        }
        return print(fields, type, problems);
    }
}
