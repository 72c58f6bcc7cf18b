package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.coax.runtime.CoercionException;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.std.StdScalarDeserializer;
import tools.jackson.databind.jsontype.TypeDeserializer;
import tools.jackson.databind.type.LogicalType;
import tools.jackson.databind.util.AccessPattern;

/** Reads a scalar exactly, or fails. */
final class ScalarBinder extends StdScalarDeserializer<Object> {
    /** Jackson writes these with no type id, even where one is asked for. */
    private static final Set<Class<?>> UNTAGGED =
            Set.of(String.class, Integer.class, Double.class, Boolean.class, Number.class);

    /** Any number of this many digits fits an int. */
    static final int INT_DIGITS = 9;

    static final int LONG_DIGITS = 18;

    final Scalar scalar;
    private final ValueDeserializer<?> jacksons;
    private final @Nullable Object absent;

    ScalarBinder(Class<?> type, Scalar scalar, ValueDeserializer<?> jacksons, @Nullable Object absent) {
        super(type);
        this.scalar = scalar;
        this.jacksons = jacksons;
        this.absent = absent;
    }

    static Object zero(Class<?> primitive) {
        return Array.get(Array.newInstance(primitive, 1), 0);
    }

    /** What {@code @JsonProperty(defaultValue)} gives a primitive, if anything. */
    static @Nullable Object declaredDefault(@Nullable BeanProperty property) {
        String text = property == null ? null : property.getMetadata().getDefaultValue();
        return property == null || text == null || !property.getType().isPrimitive()
                ? null
                : Scalars.require(property.getType().getRawClass()).text().read(text);
    }

    static @Nullable Object read(Scalar scalar, JsonParser parser) {
        JsonToken token = parser.currentToken();
        Scalar.Kind kind = scalar.kind();
        if (token == JsonToken.VALUE_STRING) {
            return parse(scalar.text(), parser.getString(), parser);
        }
        if (token == JsonToken.VALUE_NUMBER_INT) {
            if (kind == Scalar.Kind.INT && parser.getStringLength() <= INT_DIGITS) {
                return parser.getIntValue();
            }
            if (kind == Scalar.Kind.LONG && parser.getStringLength() <= LONG_DIGITS) {
                return parser.getLongValue();
            }
        } else if (token == JsonToken.VALUE_NUMBER_FLOAT && kind == Scalar.Kind.DOUBLE) {
            double value = parser.getDoubleValue();
            if (isOrdinary(value)) {
                return value;
            }
        } else if (token.isBoolean()) {
            if (kind == Scalar.Kind.BOOLEAN) {
                return token == JsonToken.VALUE_TRUE;
            }
            if (kind == Scalar.Kind.STRING) {
                return token.asString();
            }
        }
        Scalar.Parse numeral = scalar.numeral();
        if (token.isNumeric() && numeral != null) {
            return parse(numeral, parser.getString(), parser);
        }
        if (token.isNumeric() && scalar.styled() != null) {
            throw Faults.at(parser, Wording.value(parser), "is not " + scalar.noun() + ": its unit would be a guess");
        }
        throw Wording.mismatch(parser, scalar.noun());
    }

    static <N> N number(Class<N> type, JsonParser parser) {
        return type.cast(Objects.requireNonNull(read(Scalars.require(type), parser)));
    }

    /** Whether a numeral that gave this double surely neither overflowed nor underflowed. */
    static boolean isOrdinary(double value) {
        return value != 0 && Double.isFinite(value);
    }

    static @Nullable Object parse(Scalar.Parse parse, String text, JsonParser parser) {
        try {
            return parse.read(text);
        } catch (CoercionException e) {
            throw Faults.at(
                    parser, Wording.value(parser), e.problems().getFirst().reason());
        }
    }

    @Override
    public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
        return parser.hasToken(JsonToken.VALUE_NULL) ? getNullValue(context) : read(scalar, parser);
    }

    @Override
    public @Nullable Object deserializeWithType(
            JsonParser parser, DeserializationContext context, TypeDeserializer types) {
        boolean untagged = handledType().isPrimitive() || UNTAGGED.contains(handledType());
        return untagged && parser.currentToken().isScalarValue()
                ? deserialize(parser, context)
                : super.deserializeWithType(parser, context, types);
    }

    @Override
    public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
        JsonFormat.Value format = findFormatOverrides(context, property, handledType());
        Scalar formatted = Scalars.formatted(scalar, format, context.getConfig());
        if (formatted != null) {
            return new ScalarBinder(handledType(), formatted, jacksons, declaredDefault(property));
        }
        ValueDeserializer<?> theirs =
                jacksons.createContextual(context, JacksonTimes.withoutEra(property, format, handledType()));
        return scalar.print() == null || format.hasPattern() ? theirs : new JacksonTimes.Timestamp(theirs, scalar);
    }

    @Override
    public @Nullable Object getNullValue(DeserializationContext context) {
        if (handledType().isPrimitive() && context.isEnabled(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)) {
            throw Faults.at(context.getParser(), null, Wording.NULL);
        }
        return jacksons.getNullValue(context);
    }

    /** A zero from here never reaches the user unasked: {@link Members} refuses the object. */
    @Override
    public @Nullable Object getAbsentValue(DeserializationContext context) {
        return absent != null ? absent : jacksons.getAbsentValue(context);
    }

    @Override
    public @Nullable Object getEmptyValue(DeserializationContext context) {
        return jacksons.getEmptyValue(context);
    }

    @Override
    public AccessPattern getNullAccessPattern() {
        return jacksons.getNullAccessPattern();
    }

    @Override
    public @Nullable LogicalType logicalType() {
        return jacksons.logicalType();
    }
}
