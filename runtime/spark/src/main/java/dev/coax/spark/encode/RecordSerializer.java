package dev.coax.spark.encode;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultArraySerializers;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a record's components, and reads it through its constructor. */
final class RecordSerializer extends Serializer<Object> {
    private static final Serializer<byte[]> BYTES = new DefaultArraySerializers.ByteArraySerializer();
    private static final Serializer<long[]> LONGS = new DefaultArraySerializers.LongArraySerializer();

    private final RecordType type;
    private final Form[] forms;

    /** How a component is written. Kryo's way for any object costs several lookups. */
    private enum Form {
        LONG,
        INT,
        BOOLEAN,
        TEXT,
        BYTES,
        LONGS,
        ANY
    }

    RecordSerializer(Class<?> record) {
        type = RecordType.of(record);
        Map<Class<?>, Form> direct = Map.of(
                long.class,
                Form.LONG,
                int.class,
                Form.INT,
                boolean.class,
                Form.BOOLEAN,
                String.class,
                Form.TEXT,
                byte[].class,
                Form.BYTES,
                long[].class,
                Form.LONGS);
        forms = type.types().stream()
                .map(each -> direct.getOrDefault(each, Form.ANY))
                .toArray(Form[]::new);
    }

    @Override
    public void write(Kryo kryo, Output output, Object record) {
        for (int i = 0; i < forms.length; i++) {
            Object value = type.get(record, i);
            switch (forms[i]) {
                case LONG -> output.writeLong((Long) Objects.requireNonNull(value));
                case INT -> output.writeVarInt((Integer) Objects.requireNonNull(value), false);
                case BOOLEAN -> output.writeBoolean((Boolean) Objects.requireNonNull(value));
                case TEXT -> output.writeString((String) value);
                case BYTES -> BYTES.write(kryo, output, (byte[]) value);
                case LONGS -> LONGS.write(kryo, output, (long[]) value);
                case ANY -> kryo.writeClassAndObject(output, value);
            }
        }
    }

    @Override
    public Object read(Kryo kryo, Input input, Class<Object> record) {
        @Nullable Object[] components = new Object[forms.length];
        for (int i = 0; i < components.length; i++) {
            components[i] = switch (forms[i]) {
                case LONG -> input.readLong();
                case INT -> input.readVarInt(false);
                case BOOLEAN -> input.readBoolean();
                case TEXT -> input.readString();
                case BYTES -> BYTES.read(kryo, input, byte[].class);
                case LONGS -> LONGS.read(kryo, input, long[].class);
                case ANY -> kryo.readClassAndObject(input);
            };
        }
        return type.remake(components);
    }
}
