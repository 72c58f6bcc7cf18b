package dev.coax.spark.encode;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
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

    @Nullable
    Object[] componentsOf(Object record) {
        @Nullable Object[] components = new Object[fields.length];
        Arrays.setAll(components, i -> get(record, i));
        return components;
    }

    /** As {@link #componentsOf}, for a reader that will not check that they come back as they are. */
    @Nullable
    Object[] checkedComponentsOf(Object record) {
        @Nullable Object[] components = componentsOf(record);
        var _ = remake(components);
        return components;
    }

    /** The record of these values. What its constructor throws may quote one that is sensitive, so only its trace is kept. */
    Object make(@Nullable Object[] components) {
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

    /** As {@link #make}, for the components of a record, which must come back as they are. */
    Object remake(@Nullable Object[] components) {
        Object record = make(components);
        for (int i = 0; i < fields.length; i++) {
            if (!isSame(components[i], get(record, i))) {
                throw new CoercionException(
                        List.of(
                                new Problem(
                                        name + "." + fields[i].getName(),
                                        null,
                                        "is changed each time that its record's constructor runs, so it cannot travel between machines")));
            }
        }
        return record;
    }

    // The defensive copy of a class with no equals() is known by its bytes.
    private static boolean isSame(@Nullable Object given, @Nullable Object kept) {
        return Objects.deepEquals(given, kept)
                || (given != null && kept != null && Arrays.equals(Packing.packApart(given), Packing.packApart(kept)));
    }
}
