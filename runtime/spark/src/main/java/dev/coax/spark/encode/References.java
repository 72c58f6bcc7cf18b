package dev.coax.spark.encode;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.ReferenceResolver;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an object that is met twice one object. Kryo's own would read a reference to a record that is still being read as null,
 * and spends most of a small value's time on clearing tables that a large one has grown.
 */
@SuppressWarnings("rawtypes") // Kryo's own signatures.
final class References implements ReferenceResolver {
    private IdentityHashMap<Object, Integer> written = new IdentityHashMap<>(1);
    private List<@Nullable Object> read = new ArrayList<>();

    @Override
    public void setKryo(Kryo kryo) {}

    @Override
    public boolean useReferences(Class type) {
        boolean isValue = type == String.class
                || type == Boolean.class
                || type == Character.class
                || Number.class.isAssignableFrom(type)
                || type.isPrimitive();
        return !isValue;
    }

    @Override
    public int getWrittenId(Object object) {
        return written.getOrDefault(object, -1);
    }

    @Override
    public int addWrittenObject(Object object) {
        written.put(object, written.size());
        return written.size() - 1;
    }

    @Override
    public int nextReadId(Class type) {
        read.add(null);
        return read.size() - 1;
    }

    @Override
    public void setReadObject(int id, Object object) {
        read.set(id, object);
    }

    @Override
    public Object getReadObject(Class type, int id) {
        Object known = read.get(id);
        if (known == null) {
            throw new KryoException(
                    "A " + type.getSimpleName() + " is part of a cycle, which cannot travel between machines");
        }
        return known;
    }

    @Override
    public void reset() {
        written = written.isEmpty() ? written : new IdentityHashMap<>(1);
        read = read.isEmpty() ? read : new ArrayList<>();
    }
}
