package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.coax.json.bind.Scalar.Kind;
import dev.coax.json.bind.Scalar.Parse;
import dev.coax.json.bind.Scalar.StyledParse;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.scalar.Booleans;
import dev.coax.runtime.scalar.Calendars;
import dev.coax.runtime.scalar.Codes;
import dev.coax.runtime.scalar.DateStyle;
import dev.coax.runtime.scalar.Dates;
import dev.coax.runtime.scalar.Decimals;
import dev.coax.runtime.scalar.Durations;
import dev.coax.runtime.scalar.Floats;
import dev.coax.runtime.scalar.FormattedDates;
import dev.coax.runtime.scalar.Integers;
import dev.coax.runtime.scalar.Uuids;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Calendar;
import java.util.Currency;
import java.util.Date;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TimeZone;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.MapperConfig;

/** The types that are bound by Coax's rules for scalars, in place of Jackson's laxer ones. */
final class Scalars {
    private static final Problems NONE = Problems.NONE_EXPECTED;
    private static final Map<Class<?>, Scalar> ALL = new HashMap<>();

    static {
        Parse same = (text, _, _) -> text;
        ALL.put(String.class, new Scalar(Kind.STRING, "text", same, same, null, null));
        ALL.put(
                Boolean.class,
                new Scalar(Kind.BOOLEAN, "a boolean", Booleans::toBoolean, Booleans::toBoolean, null, null));
        ALL.put(Character.class, new Scalar(Kind.OTHER, "a single char", Codes::toChar, null, null, null));

        number(Byte.class, Kind.OTHER, Integers::toByte, Integers::toByte);
        number(Short.class, Kind.OTHER, Integers::toShort, Integers::toShort);
        Scalar ints = number(Integer.class, Kind.INT, Integers::toInt, Integers::toInt);
        Scalar longs = number(Long.class, Kind.LONG, Integers::toLong, Integers::toLong);
        number(BigInteger.class, Kind.OTHER, Integers::toBigInteger, Integers::toBigInteger);
        number(BigDecimal.class, Kind.OTHER, Decimals::toBigDecimal, Decimals::toBigDecimal);
        number(Number.class, Kind.OTHER, Scalars::untyped, Scalars::untyped);
        // A whole number may be an id, so it must fit exactly. A fraction reads to the nearest.
        number(
                Float.class,
                Kind.OTHER,
                Floats::toFloat,
                (text, problems, at) -> isWhole(text)
                        ? Floats.toFloat(Decimals.toBigDecimal(text, problems, at), problems, at)
                        : Floats.toFloat(text, problems, at));
        Scalar doubles = number(
                Double.class,
                Kind.DOUBLE,
                Floats::toDouble,
                (text, problems, at) -> isWhole(text)
                        ? Floats.toDouble(Decimals.toBigDecimal(text, problems, at), problems, at)
                        : Floats.toDouble(text, problems, at));

        held(OptionalInt.class, ints, Integer.class, OptionalInt::of);
        held(OptionalLong.class, longs, Long.class, OptionalLong::of);
        held(OptionalDouble.class, doubles, Double.class, OptionalDouble::of);
        held(AtomicInteger.class, ints, Integer.class, AtomicInteger::new);
        held(AtomicLong.class, longs, Long.class, AtomicLong::new);
        held(AtomicBoolean.class, require(Boolean.class), Boolean.class, AtomicBoolean::new);

        String moment = "a date and time";
        date(LocalDate.class, "a date", Dates::toLocalDate, FormattedDates::toLocalDate, Dates::toText);
        date(LocalTime.class, "a time", Dates::toLocalTime, FormattedDates::toLocalTime, Dates::toText);
        date(OffsetTime.class, "a time", Dates::toOffsetTime, FormattedDates::toOffsetTime, Dates::toText);
        date(LocalDateTime.class, moment, Dates::toLocalDateTime, FormattedDates::toLocalDateTime, Dates::toText);
        date(Instant.class, moment, Dates::toInstant, FormattedDates::toInstant, Dates::toText);
        date(OffsetDateTime.class, moment, Dates::toOffsetDateTime, FormattedDates::toOffsetDateTime, Dates::toText);
        date(ZonedDateTime.class, moment, Dates::toZonedDateTime, FormattedDates::toZonedDateTime, Dates::toText);
        date(Date.class, moment, Dates::toDate, FormattedDates::toDate, Dates::toText);
        date(YearMonth.class, "a year and month", Dates::toYearMonth, FormattedDates::toYearMonth, Dates::toText);
        date(MonthDay.class, "a month and day", Dates::toMonthDay, FormattedDates::toMonthDay, Dates::toText);
        Parse year = (text, problems, at) -> Calendars.toYear(Integers.toInt(text, problems, at), problems, at);
        ALL.put(
                Year.class,
                new Scalar(
                        Kind.OTHER,
                        "a year",
                        Dates::toYear,
                        year,
                        FormattedDates::toYear,
                        it -> Dates.toText((Year) it)));

        date(Duration.class, "a duration", Durations::toDuration, null, Durations::toText);
        date(Period.class, "a period", Durations::toPeriod, null, Durations::toText);
        code(UUID.class, "a UUID", Uuids::toUuid);
        code(URI.class, "a URI", Codes::toUri);
        code(Currency.class, "a currency code", Codes::toCurrency);
        code(ZoneId.class, "a zone", Codes::toZoneId);
        code(ZoneOffset.class, "an offset", Codes::toZoneOffset);
        code(TimeZone.class, "a zone", Scalars::timeZone);
        // Jackson elsewhere writes en_GB.
        Parse locale = (text, problems, at) -> Codes.toLocale(text.replace('_', '-'), problems, at);
        date(Locale.class, "a language tag", locale, null, it -> Codes.toText(it, NONE, ""));
    }

    private Scalars() {}

    static @Nullable Scalar of(Class<?> type) {
        return ALL.get(type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type);
    }

    static Scalar require(Class<?> type) {
        Scalar scalar = of(type);
        if (scalar == null) {
            throw new IllegalArgumentException(type + " is not a scalar");
        }
        return scalar;
    }

    /** Whether Jackson would move or cut a value of this old date type, and we have no rule for it. */
    static boolean isLossy(Class<?> type) {
        return Calendar.class.isAssignableFrom(type)
                || (Date.class.isAssignableFrom(type) && type != Date.class)
                || type.getName().endsWith("XMLGregorianCalendar");
    }

    /** The scalar as {@code @JsonFormat} spells it; or null if the user has asked for a form that only Jackson has. */
    static @Nullable Scalar formatted(Scalar scalar, JsonFormat.Value format, MapperConfig<?> config) {
        StyledParse styled = scalar.styled();
        boolean isTime = scalar.print() != null;
        boolean timestamps = format.getShape().isNumeric()
                || format.getShape() == JsonFormat.Shape.ARRAY
                || (format.getShape() != JsonFormat.Shape.STRING
                        && !format.hasPattern()
                        && config.isEnabled(
                                styled != null
                                        ? DateTimeFeature.WRITE_DATES_AS_TIMESTAMPS
                                        : DateTimeFeature.WRITE_DURATIONS_AS_TIMESTAMPS));
        if (format.hasNonDefaultRadix()
                || (isTime && (timestamps || (format.hasPattern() && (styled == null || !isEnglish(format)))))) {
            return null;
        }
        if (styled == null || !(format.hasPattern() || format.hasTimeZone())) {
            return scalar;
        }
        String pattern = format.hasPattern() ? format.getPattern() : DateStyle.ISO_8601;
        DateStyle style =
                format.hasTimeZone() ? DateStyle.of(pattern, format.timeZoneAsString()) : DateStyle.of(pattern);
        return scalar.in(style, styled, format.hasPattern() ? value -> print(value, style, styled) : scalar.print());
    }

    /** Whether our patterns, which have English names and ISO 8601's weeks, read this one as its locale would. */
    private static boolean isEnglish(JsonFormat.Value format) {
        return !format.hasLocale()
                || (format.getLocale().getLanguage().matches("(en([-_].*)?|us)?")
                        && !format.getPattern().matches(".*[wWYec].*"));
    }

    private static @Nullable String print(Object value, DateStyle style, StyledParse parse) {
        String text = value instanceof Date date
                ? FormattedDates.toText(date, style, NONE, "")
                : FormattedDates.toText((TemporalAccessor) value, style, NONE, "");
        Object back = text == null ? null : parse.apply(text, style, NONE, "");
        return isSame(value, back) ? text : NONE.add("", value, "has more detail than its format shows");
    }

    /** Whether a time has read back as itself. A format that names a zone asks for the same instant in that zone. */
    static boolean isSame(Object value, @Nullable Object back) {
        return value.equals(back)
                || (value instanceof TemporalAccessor time
                        && time.isSupported(ChronoField.INSTANT_SECONDS)
                        && back instanceof TemporalAccessor read
                        && Instant.from(time).equals(Instant.from(read)));
    }

    /** Whether a numeral has neither point nor exponent. Minus zero is not, so that it keeps its sign. */
    private static boolean isWhole(String numeral) {
        return numeral.indexOf('.') < 0
                && numeral.indexOf('e') < 0
                && numeral.indexOf('E') < 0
                && !numeral.equals("-0");
    }

    /** The narrowest of Integer, Long and BigInteger, as in Jackson; or else a BigDecimal. */
    private static @Nullable Object untyped(String text, Problems problems, String at) {
        BigDecimal value = Decimals.toBigDecimal(text, problems, at);
        if (value == null || !isWhole(text)) {
            return value;
        }
        BigInteger whole = value.toBigIntegerExact();
        if (whole.bitLength() < Integer.SIZE) {
            return whole.intValue();
        }
        return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
    }

    /** The JDK gives GMT for a name that it does not know. */
    private static @Nullable TimeZone timeZone(String text, Problems problems, String at) {
        ZoneId zone = Codes.toZoneId(text, problems, at);
        return zone == null ? null : TimeZone.getTimeZone(zone);
    }

    private static Scalar number(Class<?> type, Kind kind, Parse text, Parse numeral) {
        Scalar scalar = new Scalar(kind, "a number", text, numeral, null, null);
        ALL.put(type, scalar);
        return scalar;
    }

    private static <V> void held(Class<?> type, Scalar content, Class<V> box, Function<V, Object> holder) {
        ALL.put(type, content.held(value -> holder.apply(box.cast(value))));
    }

    private static <V> void date(
            Class<V> type, String noun, Parse text, @Nullable StyledParse styled, Function<V, @Nullable String> print) {
        ALL.put(type, new Scalar(Kind.OTHER, noun, text, null, styled, value -> print.apply(type.cast(value))));
    }

    private static void code(Class<?> type, String noun, Parse text) {
        ALL.put(type, new Scalar(Kind.OTHER, noun, text, null, null, null));
    }
}
