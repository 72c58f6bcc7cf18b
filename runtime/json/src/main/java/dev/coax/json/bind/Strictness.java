package dev.coax.json.bind;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.bean.BeanDeserializerBase;
import tools.jackson.databind.deser.jdk.EnumDeserializer;
import tools.jackson.databind.ext.jdk8.OptionalDoubleDeserializer;
import tools.jackson.databind.ext.jdk8.OptionalIntDeserializer;
import tools.jackson.databind.ext.jdk8.OptionalLongDeserializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.BeanSerializerBuilder;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.databind.ser.bean.BeanSerializerBase;
import tools.jackson.databind.type.ArrayType;
import tools.jackson.databind.type.CollectionType;
import tools.jackson.databind.type.MapType;

/** Puts our checks in place of, or around, Jackson's own deserializers and serializers. It leaves users' alone. */
final class Strictness {
    private final Class<?> root;
    private final Function<Object, String> enumSpelling;
    private final Supplier<DeserializationContext> reading;
    private volatile boolean metSecret;

    /** Checks for messages of the root type. The functions are not called until the mapper is complete. */
    Strictness(Class<?> root, Function<Object, String> enumSpelling, Supplier<DeserializationContext> reading) {
        this.root = root;
        this.enumSpelling = enumSpelling;
        this.reading = reading;
    }

    SimpleModule module() {
        SimpleModule module = new SimpleModule("coax");
        // Jackson shows these to no modifier.
        replace(module, OptionalInt.class, new OptionalIntDeserializer());
        replace(module, OptionalLong.class, new OptionalLongDeserializer());
        replace(module, OptionalDouble.class, new OptionalDoubleDeserializer());
        return module.setDeserializerModifier(new Reading()).setSerializerModifier(new Writing());
    }

    @SuppressWarnings("unchecked") // The binder gives values of the type.
    private static void replace(SimpleModule module, Class<?> type, ValueDeserializer<?> jacksons) {
        module.addDeserializer((Class<Object>) type, new ScalarBinder(type, Scalars.require(type), jacksons, null));
    }

    /** Whether any type bound so far has a sensitive property. */
    boolean metSecret() {
        return metSecret;
    }

    private void note(boolean hasSecrets) {
        if (hasSecrets) {
            metSecret = true;
        }
    }

    private static boolean isJacksons(@Nullable Object handler) {
        return handler != null
                && handler.getClass().getName().startsWith("tools.jackson.databind.")
                && !handler.getClass().getName().contains(".std.");
    }

    private static Faults lossy(@Nullable JsonParser parser, Class<?> type) {
        return Faults.at(parser, null, type.getName() + " has no exact form in JSON: use a type of java.time, or text");
    }

    @SuppressWarnings("serial") // Mappers of ours are never serialized.
    private final class Reading extends ValueDeserializerModifier {
        @Override
        public ValueDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription.Supplier description, ValueDeserializer<?> found) {
            Class<?> type = description.getBeanClass();
            if (found instanceof BeanDeserializerBase bean) {
                ObjectBinder binder = new ObjectBinder(bean, description.get());
                note(binder.hasSecrets());
                return binder;
            }
            if (isJacksons(found) && Scalars.isLossy(type)) {
                return new ValueDeserializer<>() {
                    @Override
                    public Object deserialize(JsonParser parser, DeserializationContext context) {
                        throw lossy(parser, type);
                    }
                };
            }
            Scalar scalar = Scalars.of(type);
            return scalar != null && isJacksons(found) ? new ScalarBinder(type, scalar, found, null) : found;
        }

        @Override
        public ValueDeserializer<?> modifyEnumDeserializer(
                DeserializationConfig config,
                JavaType type,
                BeanDescription.Supplier description,
                ValueDeserializer<?> found) {
            if (found.getClass() == EnumDeserializer.class) {
                return new EnumBinder(found, enumSpelling);
            }
            return isJacksons(found) ? new EnumBinder.Created(found) : found;
        }

        @Override
        public ValueDeserializer<?> modifyArrayDeserializer(
                DeserializationConfig config,
                ArrayType type,
                BeanDescription.Supplier description,
                ValueDeserializer<?> found) {
            return type.getContentType().isPrimitive() ? container(type, found) : found;
        }

        @Override
        public ValueDeserializer<?> modifyCollectionDeserializer(
                DeserializationConfig config,
                CollectionType type,
                BeanDescription.Supplier description,
                ValueDeserializer<?> found) {
            return container(type, found);
        }

        @Override
        public ValueDeserializer<?> modifyMapDeserializer(
                DeserializationConfig config,
                MapType type,
                BeanDescription.Supplier description,
                ValueDeserializer<?> found) {
            return container(type, found);
        }

        @Override
        public KeyDeserializer modifyKeyDeserializer(
                DeserializationConfig config, JavaType type, KeyDeserializer found) {
            Scalar scalar = Scalars.of(type.getRawClass());
            if (scalar == null || scalar.kind() == Scalar.Kind.STRING || !isJacksons(found)) {
                return found;
            }
            return new KeyDeserializer() {
                @Override
                public @Nullable Object deserializeKey(String key, DeserializationContext context) {
                    return ScalarBinder.parse(scalar.text(), key, context.getParser());
                }
            };
        }

        private static ValueDeserializer<?> container(JavaType type, ValueDeserializer<?> found) {
            return isJacksons(found) ? new ContainerBinder(type, found) : found;
        }
    }

    @SuppressWarnings("serial")
    private final class Writing extends ValueSerializerModifier {
        @Override
        public ValueSerializer<?> modifySerializer(
                SerializationConfig config, BeanDescription.Supplier description, ValueSerializer<?> found) {
            if (!description.getBeanClass().getName().startsWith("java.")) {
                note(!Secrets.of(description.get(), description.getBeanClass()).isEmpty());
            }
            return found instanceof BeanSerializerBase
                    ? ObjectWriting.around(found, description.get(), root, reading)
                    : strict(description.getBeanClass(), found, false);
        }

        @Override
        public List<BeanPropertyWriter> changeProperties(
                SerializationConfig config, BeanDescription.Supplier description, List<BeanPropertyWriter> properties) {
            properties.replaceAll(property -> Initialized.around(property, description.get(), config));
            properties.replaceAll(property -> TagWriting.around(property, description.get(), config));
            return properties;
        }

        @Override
        public BeanSerializerBuilder updateBuilder(
                SerializationConfig config, BeanDescription.Supplier description, BeanSerializerBuilder builder) {
            GapWriting.replace(builder.getProperties(), description.get());
            return builder;
        }

        @Override
        public ValueSerializer<?> modifyKeySerializer(
                SerializationConfig config,
                JavaType type,
                BeanDescription.Supplier description,
                ValueSerializer<?> found) {
            return strict(type.getRawClass(), found, true);
        }

        private ValueSerializer<?> strict(Class<?> type, ValueSerializer<?> found, boolean isKey) {
            if (!found.getClass().getName().startsWith("tools.jackson.databind.")) {
                return found;
            }
            if (Scalars.isLossy(type)) {
                return new ValueSerializer<>() {
                    @Override
                    public void serialize(Object value, JsonGenerator out, SerializationContext context) {
                        throw lossy(null, type);
                    }
                };
            }
            Scalar scalar = Scalars.of(type);
            return scalar == null || scalar.print() == null
                    ? found
                    : new ScalarWriter(type, scalar, found, isKey, reading);
        }
    }
}
