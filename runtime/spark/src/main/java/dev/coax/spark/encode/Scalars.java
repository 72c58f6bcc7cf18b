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
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** The columns for single values. Where Spark would round or replace a value, they refuse it. */
final class Scalars {
    private static final DecimalType DECIMAL = DataTypes.createDecimalType(38, 18);

    private static final Map<Class<?>, AgnosticEncoder<?>> NATIVE = Map.ofEntries(
            Map.entry(boolean.class, AgnosticEncoders.PrimitiveBooleanEncoder$.MODULE$),
            Map.entry(byte.class, AgnosticEncoders.PrimitiveByteEncoder$.MODULE$),
            Map.entry(short.class, AgnosticEncoders.PrimitiveShortEncoder$.MODULE$),
            Map.entry(int.class, AgnosticEncoders.PrimitiveIntEncoder$.MODULE$),
            Map.entry(long.class, AgnosticEncoders.PrimitiveLongEncoder$.MODULE$),
            Map.entry(float.class, AgnosticEncoders.PrimitiveFloatEncoder$.MODULE$),
            Map.entry(double.class, AgnosticEncoders.PrimitiveDoubleEncoder$.MODULE$),
            Map.entry(Boolean.class, own(Encoders.BOOLEAN())),
            Map.entry(Byte.class, own(Encoders.BYTE())),
            Map.entry(Short.class, own(Encoders.SHORT())),
            Map.entry(Integer.class, own(Encoders.INT())),
            Map.entry(Long.class, own(Encoders.LONG())),
            Map.entry(Float.class, own(Encoders.FLOAT())),
            Map.entry(Double.class, own(Encoders.DOUBLE())),
            Map.entry(byte[].class, own(Encoders.BINARY())),
            Map.entry(LocalDate.class, own(Encoders.LOCALDATE())));

    /** The types that are stored as their own text. */
    private static final Map<Class<?>, Mapped.Step<String, Object>> TEXTS = Map.ofEntries(
            text(UUID.class, UUID::fromString),
            text(OffsetDateTime.class, OffsetDateTime::parse),
            text(ZonedDateTime.class, ZonedDateTime::parse),
            text(LocalTime.class, LocalTime::parse),
            text(OffsetTime.class, OffsetTime::parse),
            text(Duration.class, Duration::parse),
            text(Period.class, Period::parse),
            text(URI.class, URI::create));

    private Scalars() {}

    private static Map.Entry<Class<?>, Mapped.Step<String, Object>> text(
            Class<?> type, Mapped.Step<String, Object> parse) {
        return Map.entry(type, parse);
    }

    static AgnosticEncoder<?> own(Encoder<?> encoder) {
        return AgnosticEncoders.agnosticEncoderFor(encoder);
    }

    /** The encoder for a scalar at some path, or null for another type. A decimal takes its column's type, if it has one. */
    static @Nullable AgnosticEncoder<?> of(Class<?> type, @Nullable DataType column, String path) {
        if (type == String.class) {
            return checked(String.class, own(Encoders.STRING()), path, Scalars::isWhole, "has half a surrogate pair");
        }
        if (type == Instant.class) {
            return checked(
                    Instant.class,
                    own(Encoders.INSTANT()),
                    path,
                    time -> time.get(ChronoField.NANO_OF_SECOND) % 1_000 == 0,
                    "is finer than a microsecond");
        }
        if (type == LocalDateTime.class) {
            return checked(
                    LocalDateTime.class,
                    own(Encoders.LOCALDATETIME()),
                    path,
                    time -> time.get(ChronoField.NANO_OF_SECOND) % 1_000 == 0,
                    "is finer than a microsecond");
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
        Mapped.Step<String, Object> parse = TEXTS.get(type);
        return parse == null ? NATIVE.get(type) : printed(type, Object::toString, parse, path);
    }

    @SuppressWarnings("unchecked") // The type is the parser's own.
    private static AgnosticEncoder<?> printed(
            Class<?> type, Mapped.Step<Object, String> print, Mapped.Step<String, Object> parse, String path) {
        return Mapped.<Object, String>as((Class<Object>) type, own(Encoders.STRING()), print, text -> {
            try {
                return parse.apply(text);
            } catch (RuntimeException _) {
                // What a parser throws quotes the text, which may be sensitive.
                throw new CoercionException(
                        List.of(new Problem(path, null, "is not the text of any " + type.getSimpleName())));
            }
        });
    }

    private static AgnosticEncoder<?> decimal(DecimalType type, String path) {
        int after = type.scale();
        int before = type.precision() - after;
        return checked(
                BigDecimal.class,
                new AgnosticEncoders.JavaDecimalEncoder(type, false),
                path,
                number -> number.signum() == 0
                        || ((long) number.precision() - number.scale() <= before
                                && (number.scale() <= after
                                        || number.stripTrailingZeros().scale() <= after)),
                "has more than " + before + " digits before its point or " + after + " after it");
    }

    private static AgnosticEncoder<?> scaled(String path) {
        return Mapped.<BigDecimal, Decimal>as(
                BigDecimal.class,
                Encoding.struct(
                        Decimal.class,
                        List.of(
                                Encoding.field("value", decimal(DECIMAL, path)),
                                Encoding.field("scale", AgnosticEncoders.PrimitiveIntEncoder$.MODULE$))),
                number -> new Decimal(number, number.scale()),
                stored -> stored.value().setScale(stored.scale(), RoundingMode.UNNECESSARY));
    }

    // The value is left out of the problem, since it may be sensitive.
    private static <T> AgnosticEncoder<T> checked(
            Class<T> type, AgnosticEncoder<?> stored, String path, Mapped.Step<T, Boolean> fits, String otherwise) {
        return Mapped.<T, T>as(
                type,
                stored,
                value -> {
                    if (!fits.apply(value)) {
                        throw new CoercionException(
                                List.of(new Problem(path, null, otherwise + ", so Spark's column cannot hold it")));
                    }
                    return value;
                },
                value -> value);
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
