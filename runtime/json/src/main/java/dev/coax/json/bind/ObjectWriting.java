package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.lang.reflect.Field;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.std.DelegatingSerializer;

/** Refuses to write an object that would read back with less in it, or as another class. */
final class ObjectWriting extends DelegatingSerializer {
    private final Class<?> root;
    private final Supplier<DeserializationContext> reading;
    private final @Nullable String unwritten;

    /** What the object is read back as, where that is a superclass and no type id is written. */
    private final @Nullable Class<?> base;

    private ObjectWriting(
            ValueSerializer<?> jacksons,
            Class<?> root,
            Supplier<DeserializationContext> reading,
            @Nullable String unwritten,
            @Nullable Class<?> base) {
        super(jacksons);
        this.root = root;
        this.reading = reading;
        this.unwritten = unwritten;
        this.base = base;
    }

    /** Jackson's serializer, with checks if its type needs any. The root is the type of the whole message. */
    static ValueSerializer<?> around(
            ValueSerializer<?> jacksons,
            BeanDescription type,
            Class<?> root,
            Supplier<DeserializationContext> reading) {
        Class<?> raw = type.getBeanClass();
        if (raw.isRecord() || raw.getName().startsWith("java.")) {
            return jacksons;
        }
        String unwritten = Fields.unwritten(type, reading.get().introspectBeanDescription(type.getType()));
        return new ObjectWriting(jacksons, root, reading, unwritten, null);
    }

    @Override
    protected ValueSerializer<Object> newDelegatingInstance(ValueSerializer<?> jacksons) {
        return new ObjectWriting(jacksons, root, reading, unwritten, base);
    }

    /** Null asks Jackson to make a new serializer, and is no serializer to delegate to. */
    @Override
    public @Nullable ValueSerializer<?> withFormatOverrides(SerializationConfig config, JsonFormat.Value format) {
        ValueSerializer<?> changed = _delegatee.withFormatOverrides(config, format);
        return changed == null ? null : _newIfChanged(changed);
    }

    @Override
    public ValueSerializer<?> createContextual(SerializationContext context, @Nullable BeanProperty property) {
        ValueSerializer<?> jacksons = context.handleSecondaryContextualization(_delegatee, property);
        Class<?> readAs = property == null
                ? baseIn(context.constructType(root))
                : property.getAnnotation(JsonDeserialize.class) == null ? baseIn(property.getType()) : null;
        return readAs == null && unwritten == null
                ? jacksons
                : new ObjectWriting(jacksons, root, reading, unwritten, readAs);
    }

    /** The superclass that reading makes, where this type is a value or an element of the declared one. */
    private @Nullable Class<?> baseIn(JavaType declared) {
        Class<?> own = handledType();
        if (!declared.isTypeOrSuperTypeOf(own)) {
            return declared.getContentType() == null ? null : baseIn(declared.getContentType());
        }
        boolean addsNothing = own.isAnonymousClass()
                && own.getSuperclass() == declared.getRawClass()
                && Stream.of(own.getDeclaredFields()).allMatch(Field::isSynthetic);
        try {
            return !declared.hasRawClass(own)
                            && !addsNothing
                            && reading.get().findNonContextualValueDeserializer(declared) instanceof ObjectBinder binder
                            && binder.makesOnly(declared.getRawClass())
                    ? declared.getRawClass()
                    : null;
        } catch (JacksonException toldWhenItIsRead) {
            return null;
        }
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializationContext context) {
        if (base != null) {
            String name = handledType().isAnonymousClass()
                    ? "subclass"
                    : handledType().getSimpleName();
            throw Faults.at(
                    null,
                    null,
                    "This " + name + " would read back as a plain " + base.getSimpleName() + " (see @JsonTypeInfo)");
        }
        requireWhole();
        super.serialize(value, out, context);
    }

    @Override
    public void serializeWithType(Object value, JsonGenerator out, SerializationContext context, TypeSerializer types) {
        requireWhole();
        super.serializeWithType(value, out, context, types);
    }

    private void requireWhole() {
        if (unwritten != null) {
            throw Faults.at(
                    null,
                    null,
                    "The field " + handledType().getSimpleName() + '.' + unwritten
                            + " has no getter that Jackson can see, and would be left out "
                            + "(see @JsonProperty, its access = WRITE_ONLY, and @JsonIgnore)");
        }
    }
}
