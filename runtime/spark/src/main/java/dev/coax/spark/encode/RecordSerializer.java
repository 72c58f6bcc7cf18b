package dev.coax.spark.encode;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;

/** Writes a record's components, and reads it through its constructor. */
final class RecordSerializer extends Serializer<Object> {
    private final List<Field> fields = new ArrayList<>();
    private final Constructor<?> constructor;

    RecordSerializer(Class<?> type) {
        try {
            for (RecordComponent component : type.getRecordComponents()) {
                fields.add(type.getDeclaredField(component.getName()));
                fields.getLast().setAccessible(true);
            }
            constructor = type.getDeclaredConstructor(
                    fields.stream().map(Field::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw new KryoException(e);
        }
    }

    @Override
    public void write(Kryo kryo, Output output, Object record) {
        try {
            for (Field field : fields) {
                if (field.getType().isPrimitive()) {
                    kryo.writeObject(output, field.get(record));
                } else {
                    kryo.writeClassAndObject(output, field.get(record));
                }
            }
        } catch (IllegalAccessException e) {
            throw new KryoException(e);
        }
    }

    @Override
    public Object read(Kryo kryo, Input input, Class<Object> type) {
        Object[] components = new Object[fields.size()];
        for (int i = 0; i < components.length; i++) {
            Class<?> declared = fields.get(i).getType();
            components[i] = declared.isPrimitive() ? kryo.readObject(input, declared) : kryo.readClassAndObject(input);
        }
        try {
            Object record = constructor.newInstance(components);
            for (int i = 0; i < components.length; i++) {
                if (components[i] instanceof Comparable<?>
                        && !components[i].equals(fields.get(i).get(record))) {
                    throw new KryoException("The constructor of " + type.getSimpleName() + " changes "
                            + fields.get(i).getName()
                            + " each time that it runs, so the record cannot travel between machines");
                }
            }
            return record;
        } catch (ReflectiveOperationException e) {
            throw new KryoException(e);
        }
    }
}
