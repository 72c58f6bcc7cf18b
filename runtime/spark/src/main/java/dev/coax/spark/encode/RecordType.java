package dev.coax.spark.encode;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the records of one class apart, and makes them again. It reads fields, since an accessor may give something else. */
final class RecordType {
    private static final ClassValue<RecordType> ALL = new ClassValue<>() {
        @Override
        protected RecordType computeValue(Class<?> type) {
            try {
                return new RecordType(type);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(type.getName() + " must be in a package that is open to Coax", e);
            }
        }
    };

    private final String name;
    private final Field[] fields;
    private final MethodHandle[] getters;
    private final MethodHandle constructor;

    /** The components that a constructor could change in place. */
    private final int[] containers;

    private RecordType(Class<?> type) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
        RecordComponent[] components = type.getRecordComponents();
        name = type.getSimpleName();
        fields = new Field[components.length];
        getters = new MethodHandle[fields.length];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = type.getDeclaredField(components[i].getName());
            getters[i] = lookup.unreflectGetter(fields[i]).asType(MethodType.genericMethodType(1));
        }
        containers = IntStream.range(0, fields.length)
                .filter(i -> fields[i].getType().isArray()
                        || Collection.class.isAssignableFrom(fields[i].getType())
                        || Map.class.isAssignableFrom(fields[i].getType()))
                .toArray();
        constructor = lookup.findConstructor(type, MethodType.methodType(void.class, types()))
                .asType(MethodType.genericMethodType(fields.length))
                .asSpreader(Object[].class, fields.length);
    }

    static RecordType of(Class<?> type) {
        return ALL.get(type);
    }

    List<Class<?>> types() {
        return Stream.of(fields).<Class<?>>map(Field::getType).toList();
    }

    @Nullable
    Object get(Object record, int component) {
        try {
            return getters[component].invokeExact(record);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    /** The record of these values. What its constructor throws may quote one that is sensitive, so only its trace is kept. */
    private Object make(@Nullable Object[] components) {
        try {
            return constructor.invokeExact(components);
        } catch (VirtualMachineError | LinkageError e) {
            throw e;
        } catch (Throwable thrown) {
            CoercionException told = new CoercionException(List.of(refusal(components, thrown)));
            told.setStackTrace(thrown.getStackTrace());
            throw told;
        }
    }

    private Problem refusal(@Nullable Object[] components, Throwable thrown) {
        for (int i = 0; i < fields.length; i++) {
            if (components[i] == null && fields[i].getType().isPrimitive()) {
                return new Problem(name + "." + fields[i].getName(), null, "is absent");
            }
        }
        return new Problem(
                name, null, "Its constructor threw " + thrown.getClass().getName());
    }

    /** The record of values from elsewhere. Its constructor may change them, if it then leaves them alone. */
    Object makeFirst(@Nullable Object[] values) {
        @Nullable Object[] before = snapshot(values);
        Object record = make(values);
        if (firstChanged(record, values, before) >= 0) {
            @Nullable Object[] kept = new Object[fields.length];
            // Copies, which the constructor may change in place, as it could those from a column.
            Arrays.setAll(
                    kept,
                    i -> get(record, i) instanceof List<?> list && fields[i].getType() == List.class
                            ? new ArrayList<>(list)
                            : get(record, i));
            var _ = remake(kept);
        }
        return record;
    }

    /** The record of the components of one, which must come back as they are. */
    Object remake(@Nullable Object[] components) {
        @Nullable Object[] before = snapshot(components);
        Object record = make(components);
        int changed = firstChanged(record, components, before);
        if (changed >= 0) {
            throw new CoercionException(List.of(new Problem(
                    name + "." + fields[changed].getName(),
                    null,
                    "is changed each time that its record's constructor runs, so it cannot travel between machines")));
        }
        return record;
    }

    private int firstChanged(Object record, @Nullable Object[] given, @Nullable Object[] before) {
        for (int i = 0; i < fields.length; i++) {
            if (!isSame(given[i], get(record, i))) {
                return i;
            }
        }
        for (int i = 0; i < before.length; i++) {
            if (!Objects.deepEquals(before[i], contentsOf(given[containers[i]]))) {
                return containers[i];
            }
        }
        return -1;
    }

    private @Nullable Object[] snapshot(@Nullable Object[] components) {
        @Nullable Object[] contents = new Object[containers.length];
        for (int i = 0; i < contents.length; i++) {
            contents[i] = contentsOf(components[containers[i]]);
        }
        return contents;
    }

    /** What tells whether a collection, map or array has been changed in place. */
    private static @Nullable Object contentsOf(@Nullable Object container) {
        return switch (container) {
            case null -> null;
            case Object[] array -> array.clone();
            case Collection<?> collection -> collection.toArray();
            case Map<?, ?> map ->
                new Object[] {map.keySet().toArray(), map.values().toArray()};
            default -> Arrays.deepHashCode(new Object[] {container});
        };
    }

    // The defensive copy of a class with no equals() is known by its bytes.
    private static boolean isSame(@Nullable Object given, @Nullable Object kept) {
        return Objects.deepEquals(given, kept)
                || (given != null && kept != null && Arrays.equals(Packing.packApart(given), Packing.packApart(kept)));
    }
}
