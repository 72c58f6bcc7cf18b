package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.math.BigDecimal;
import java.time.temporal.TemporalAccessor;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.ser.std.StdScalarSerializer;
import tools.jackson.databind.util.TokenBuffer;

/** Checks times in the forms that only Jackson has: numbers, arrays, and patterns in other languages. */
final class JacksonTimes {
    private static final Pattern YEAR_OF_ERA = Pattern.compile("y(?=([^']*'[^']*')*[^']*$)");
    private static final Pattern NUMERAL = Pattern.compile("-?[0-9]+(\\.[0-9]{1,9})?");
    private static final int NANO_DIGITS = 9;

    private JacksonTimes() {}

    /** The property, with a pattern whose {@code yyyy} needs no era though it resolves strictly. */
    static @Nullable BeanProperty withoutEra(@Nullable BeanProperty property, JsonFormat.Value format, Class<?> type) {
        if (property == null
                || !format.hasPattern()
                || format.getPattern().contains("G")
                || !TemporalAccessor.class.isAssignableFrom(type)) {
            return property;
        }
        return new BeanProperty.Std(
                property.getFullName(), property.getType(), null, property.getMember(), property.getMetadata()) {
            @Override
            public JsonFormat.Value findPropertyFormat(MapperConfig<?> config, Class<?> base) {
                return format.withPattern(
                        YEAR_OF_ERA.matcher(format.getPattern()).replaceAll("u"));
            }
        };
    }

    /** Reads a timestamp. Jackson would guess a zone for text in its place, and cut off a long fraction. */
    static final class Timestamp extends DelegatingDeserializer {
        private final Scalar scalar;

        Timestamp(ValueDeserializer<?> jacksons, Scalar scalar) {
            super(jacksons);
            this.scalar = scalar;
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> jacksons) {
            return new Timestamp(jacksons, scalar);
        }

        @Override
        public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
            if (parser.hasToken(JsonToken.VALUE_STRING)
                    && !NUMERAL.matcher(parser.getString()).matches()) {
                return ScalarBinder.read(scalar, parser);
            }
            if (parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
                BigDecimal seconds = ScalarBinder.number(BigDecimal.class, parser);
                if (seconds.stripTrailingZeros().scale() > NANO_DIGITS) {
                    throw Faults.at(parser, seconds, "has digits beyond a nanosecond");
                }
            }
            return super.deserialize(parser, context);
        }
    }

    /** Writes a time, if that reads back as the same. */
    static final class Writer extends StdScalarSerializer<Object> {
        private final ValueSerializer<Object> jacksons;
        private final ValueDeserializer<Object> back;
        private final Supplier<DeserializationContext> reading;

        Writer(
                ValueSerializer<Object> jacksons,
                ValueDeserializer<Object> back,
                Supplier<DeserializationContext> reading) {
            super(Object.class);
            this.jacksons = jacksons;
            this.back = back;
            this.reading = reading;
        }

        @Override
        public void serialize(Object value, JsonGenerator out, SerializationContext context) {
            DeserializationContext reader = reading.get();
            try (TokenBuffer written = context.bufferForValueConversion()) {
                jacksons.serialize(value, written, context);
                try (JsonParser parser = written.asParserOnFirstToken(reader)) {
                    if (!Scalars.isSame(value, back.deserialize(parser, reader))) {
                        throw Faults.at(null, value, "would read back from its format as another time");
                    }
                }
            }
            jacksons.serialize(value, out, context);
        }
    }
}
