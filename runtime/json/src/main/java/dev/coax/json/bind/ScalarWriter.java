package dev.coax.json.bind;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.ser.std.StdScalarSerializer;

/** Writes a date or a code, as a value or a map's key, in the spelling that {@link ScalarBinder} reads. */
final class ScalarWriter extends StdScalarSerializer<Object> {
    private final Class<?> type;
    private final Scalar scalar;
    private final Function<Object, @Nullable String> print;
    private final ValueSerializer<?> jacksons;
    private final boolean isKey;
    private final Supplier<DeserializationContext> reading;

    ScalarWriter(
            Class<?> type,
            Scalar scalar,
            ValueSerializer<?> jacksons,
            boolean isKey,
            Supplier<DeserializationContext> reading) {
        super(Object.class);
        this.type = type;
        this.scalar = scalar;
        this.print = Objects.requireNonNull(scalar.print());
        this.jacksons = jacksons;
        this.isKey = isKey;
        this.reading = reading;
    }

    @Override
    @SuppressWarnings("unchecked") // It is given only values of the type.
    public ValueSerializer<?> createContextual(SerializationContext context, @Nullable BeanProperty property) {
        Scalar formatted = isKey
                ? scalar
                : Scalars.formatted(scalar, findFormatOverrides(context, property, type), context.getConfig());
        if (formatted != null) {
            return new ScalarWriter(type, formatted, jacksons, isKey, reading);
        }
        return new JacksonTimes.Writer(
                (ValueSerializer<Object>) jacksons.createContextual(context, property),
                reading.get().findContextualValueDeserializer(context.constructType(type), property),
                reading);
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializationContext context) {
        if (isKey) {
            out.writeName(print.apply(value));
        } else {
            out.writeString(print.apply(value));
        }
    }
}
