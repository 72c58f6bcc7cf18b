package dev.coax.spark.encode;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** The columns for single values. Where Spark would round or replace a value, they refuse it. */
final class Scalars {
    private static final DecimalType DECIMAL = DataTypes.createDecimalType(38, 18);
    private static final String NOT_IN_MICROS = "is finer than a microsecond or out of range";

    private static final Map<Class<?>, Encoder<?>> NATIVE = Map.ofEntries(
            Map.entry(boolean.class, AgnosticEncoders.PrimitiveBooleanEncoder$.MODULE$),
            Map.entry(byte.class, AgnosticEncoders.PrimitiveByteEncoder$.MODULE$),
            Map.entry(short.class, AgnosticEncoders.PrimitiveShortEncoder$.MODULE$),
            Map.entry(int.class, AgnosticEncoders.PrimitiveIntEncoder$.MODULE$),
            Map.entry(long.class, AgnosticEncoders.PrimitiveLongEncoder$.MODULE$),
            Map.entry(float.class, AgnosticEncoders.PrimitiveFloatEncoder$.MODULE$),
            Map.entry(double.class, AgnosticEncoders.PrimitiveDoubleEncoder$.MODULE$),
            Map.entry(Boolean.class, Encoders.BOOLEAN()),
            Map.entry(Byte.class, Encoders.BYTE()),
            Map.entry(Short.class, Encoders.SHORT()),
            Map.entry(Integer.class, Encoders.INT()),
            Map.entry(Long.class, Encoders.LONG()),
            Map.entry(Float.class, Encoders.FLOAT()),
            Map.entry(Double.class, Encoders.DOUBLE()),
            Map.entry(byte[].class, Encoders.BINARY()));

    /** The types that are stored as their own text. */
    private static final Map<Class<?>, Storage.Step<String, Object>> TEXTS = Map.ofEntries(
            text(UUID.class, UUID::fromString),
            text(OffsetDateTime.class, OffsetDateTime::parse),
            text(ZonedDateTime.class, ZonedDateTime::parse),
            text(LocalTime.class, LocalTime::parse),
            text(OffsetTime.class, OffsetTime::parse),
            text(Duration.class, Duration::parse),
            text(Period.class, Period::parse),
            text(URI.class, URI::create));

    private Scalars() {}

    private static Map.Entry<Class<?>, Storage.Step<String, Object>> text(
            Class<?> type, Storage.Step<String, Object> parse) {
        return Map.entry(type, parse);
    }

    /** The storage of a scalar at some path, or null for another type. A decimal takes its column's type, if it has one. */
    static @Nullable Storage of(Class<?> type, @Nullable DataType column, String path) {
        if (type == String.class) {
            return Scalars.<String>checked(Encoders.STRING(), path, Scalars::isWhole, "has half a surrogate pair");
        }
        if (type == LocalDate.class) {
            return Scalars.<LocalDate>checked(
                    Encoders.LOCALDATE(), path, day -> day.toEpochDay() == (int) day.toEpochDay(), "is out of range");
        }
        if (type == Instant.class) {
            return Scalars.<Instant>checked(Encoders.INSTANT(), path, Scalars::isInMicros, NOT_IN_MICROS);
        }
        if (type == LocalDateTime.class) {
            return Scalars.<LocalDateTime>checked(
                    Encoders.LOCALDATETIME(), path, time -> isInMicros(time.toInstant(ZoneOffset.UTC)), NOT_IN_MICROS);
        }
        if (type == BigDecimal.class) {
            return column instanceof DecimalType given ? decimal(given, path) : scaled(path);
        }
        if (type.isEnum()) {
            Map<String, Object> constants = Stream.of(type.getEnumConstants())
                    .collect(Collectors.toMap(each -> ((Enum<?>) each).name(), each -> each));
            return printed(
                    type, each -> ((Enum<?>) each).name(), name -> Objects.requireNonNull(constants.get(name)), path);
        }
        Storage.Step<String, Object> parse = TEXTS.get(type);
        if (parse != null) {
            return printed(type, Object::toString, parse, path);
        }
        return NATIVE.containsKey(type) ? Storage.of(NATIVE.get(type)) : null;
    }

    private static Storage printed(
            Class<?> type, Storage.Step<Object, String> print, Storage.Step<String, Object> parse, String path) {
        return Storage.of(Encoders.STRING()).holding(print, text -> {
            try {
                return parse.apply(text);
            } catch (RuntimeException _) {
                // What a parser throws quotes the text, which may be sensitive.
                throw new CoercionException(
                        List.of(new Problem(path, null, "is not the text of any " + type.getSimpleName())));
            }
        });
    }

    private static Storage decimal(DecimalType type, String path) {
        int after = type.scale();
        int before = type.precision() - after;
        return Scalars.<BigDecimal>checked(
                new AgnosticEncoders.JavaDecimalEncoder(type, false),
                path,
                number -> number.signum() == 0
                        || ((long) number.precision() - number.scale() <= before
                                && (number.scale() <= after
                                        || number.stripTrailingZeros().scale() <= after)),
                "has more than " + before + " digits before its point or " + after + " after it");
    }

    private static Storage scaled(String path) {
        return Storage.<BigDecimal>struct(
                List.of("value", "scale"),
                List.of(decimal(DECIMAL, path), Storage.of(AgnosticEncoders.PrimitiveIntEncoder$.MODULE$)),
                (number, part) -> part == 0 ? number : (Object) number.scale(),
                cells -> ((BigDecimal) cells[0]).setScale((Integer) cells[1], RoundingMode.UNNECESSARY));
    }

    // The value is left out of the problem, since it may be sensitive.
    private static <T> Storage checked(
            Encoder<?> stored, String path, Storage.Step<T, Boolean> fits, String otherwise) {
        return Storage.of(stored)
                .<T, T>holding(
                        value -> {
                            if (!fits.apply(value)) {
                                throw new CoercionException(List.of(
                                        new Problem(path, null, otherwise + ", so Spark's column cannot hold it")));
                            }
                            return value;
                        },
                        value -> value);
    }

    @SuppressWarnings("JavaInstantGetSecondsGetNano") // Each is checked by itself.
    private static boolean isInMicros(Instant time) {
        return time.getNano() % 1_000 == 0 && Math.abs(time.getEpochSecond()) < Long.MAX_VALUE / 1_000_000;
    }

    private static boolean isWhole(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return text.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE);
            }
        }
        return true;
    }
}
