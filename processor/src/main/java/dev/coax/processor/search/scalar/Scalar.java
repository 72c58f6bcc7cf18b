package dev.coax.processor.search.scalar;

import dev.coax.processor.model.Type;
import dev.coax.runtime.scalar.Booleans;
import dev.coax.runtime.scalar.Codes;
import dev.coax.runtime.scalar.Dates;
import dev.coax.runtime.scalar.Decimals;
import dev.coax.runtime.scalar.Durations;
import dev.coax.runtime.scalar.Floats;
import dev.coax.runtime.scalar.Integers;
import dev.coax.runtime.scalar.Uuids;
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
import java.util.Arrays;
import java.util.Currency;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A type that has built-in conversions. */
@SuppressWarnings("ImmutableEnumChecker") // A Type is immutable.
enum Scalar {
    TEXT(String.class, String.class),
    BOOLEAN(boolean.class, Booleans.class),
    CHAR(char.class, Codes.class),
    BYTE(byte.class, Integers.class),
    SHORT(short.class, Integers.class),
    INT(int.class, Integers.class),
    LONG(long.class, Integers.class),
    BIG_INTEGER(BigInteger.class, Integers.class),
    FLOAT(float.class, Floats.class),
    DOUBLE(double.class, Floats.class),
    BIG_DECIMAL(BigDecimal.class, Decimals.class),
    UUID(UUID.class, Uuids.class),
    URI(URI.class, Codes.class),
    CURRENCY(Currency.class, Codes.class),
    LOCALE(Locale.class, Codes.class),
    ZONE_ID(ZoneId.class, Codes.class),
    ZONE_OFFSET(ZoneOffset.class, Codes.class),
    DURATION(Duration.class, Durations.class),
    PERIOD(Period.class, Durations.class),
    INSTANT(Instant.class, Dates.class),
    OFFSET_DATE_TIME(OffsetDateTime.class, Dates.class),
    ZONED_DATE_TIME(ZonedDateTime.class, Dates.class),
    DATE(Date.class, Dates.class),
    LOCAL_DATE(LocalDate.class, Dates.class),
    LOCAL_DATE_TIME(LocalDateTime.class, Dates.class),
    LOCAL_TIME(LocalTime.class, Dates.class),
    OFFSET_TIME(OffsetTime.class, Dates.class),
    YEAR(Year.class, Dates.class),
    YEAR_MONTH(YearMonth.class, Dates.class),
    MONTH_DAY(MonthDay.class, Dates.class);

    private static final Map<Type, Scalar> BY_TYPE =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Scalar::type, scalar -> scalar));

    private final Class<?> javaClass;
    private final Class<?> home;
    private final Type type;
    private final String function;

    Scalar(Class<?> javaClass, Class<?> home) {
        this.javaClass = javaClass;
        this.home = home;
        this.type = typeOf(javaClass);
        this.function = functionOf(name());
    }

    static @Nullable Scalar of(Type type) {
        return BY_TYPE.get(type.unboxed().unmarked());
    }

    static Type typeOf(Class<?> javaClass) {
        return javaClass.isPrimitive()
                ? Type.Primitive.valueOf(javaClass.getName().toUpperCase(Locale.ROOT))
                : Type.declared(javaClass);
    }

    Class<?> javaClass() {
        return javaClass;
    }

    /** The runtime class that reads and prints it when there are no options. */
    Class<?> home() {
        return home;
    }

    Type type() {
        return type;
    }

    /** The name of the runtime functions that give it: {@code toLocalDate}. */
    String function() {
        return function;
    }

    private static String functionOf(String constant) {
        return Arrays.stream(constant.split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("", "to", ""));
    }

    boolean isInteger() {
        return home == Integers.class;
    }

    boolean isNumber() {
        return isInteger() || home == Floats.class || home == Decimals.class;
    }

    boolean isTemporal() {
        return home == Dates.class;
    }

    /** Whether it fixes an instant. */
    boolean isMoment() {
        return this == INSTANT || this == DATE || hasOwnOffset();
    }

    boolean hasOwnOffset() {
        return this == OFFSET_DATE_TIME || this == ZONED_DATE_TIME;
    }

    /** Whether a zone would make an instant of it. */
    boolean isLocalDay() {
        return this == LOCAL_DATE || this == LOCAL_DATE_TIME;
    }

    /** Its name in a sentence: "an Instant". */
    String withArticle() {
        String name = javaClass.getSimpleName();
        return ("IOi".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
    }

    @Override
    public String toString() {
        return javaClass.getSimpleName();
    }
}
