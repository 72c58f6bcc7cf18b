package dev.coax.processor;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;

/** Values of a {@link RandomModel}'s types, with a null now and then wherever Java allows one. */
final class RandomValues {
    private static final List<Object> SCALARS = List.of(
            1,
            2L,
            (byte) 3,
            (short) 4,
            'c',
            0.5,
            1.5F,
            true,
            Long.MAX_VALUE,
            Double.NaN,
            "1",
            "a",
            "",
            "2020-01-02",
            BigDecimal.TEN,
            new UUID(1, 2),
            LocalDate.EPOCH,
            Instant.EPOCH,
            OptionalInt.empty(),
            OptionalInt.of(1),
            Locale.ROOT);

    private final Random random;

    RandomValues(long seed) {
        this.random = new Random(seed);
    }

    Object of(Type type) throws ReflectiveOperationException {
        return of(type, Map.of(), 5);
    }

    private Object of(Type type, Map<Type, Type> outer, int depth) throws ReflectiveOperationException {
        if (type instanceof WildcardType wildcard) {
            return of(wildcard.getUpperBounds()[0], outer, depth);
        }
        if (type instanceof TypeVariable<?> variable) {
            return outer.containsKey(type) && variable.getBounds()[0] == Object.class
                    ? of(outer.get(type), Map.of(), depth)
                    : null;
        }
        Class<?> raw = erasure(type);
        if (!raw.isPrimitive() && (depth == 0 || random.nextInt(8) == 0)) {
            return null;
        }
        Type[] arguments = type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()
                : new Type[] {String.class, String.class};
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), 1);
            Array.set(
                    array,
                    0,
                    of(
                            type instanceof GenericArrayType generic
                                    ? generic.getGenericComponentType()
                                    : raw.getComponentType(),
                            outer,
                            depth - 1));
            return array;
        }
        if (!raw.isPrimitive() && !raw.getName().startsWith("java.")) {
            return object(
                    raw,
                    type instanceof ParameterizedType ? Map.of(raw.getTypeParameters()[0], arguments[0]) : Map.of(),
                    depth - 1);
        }
        if (raw.getTypeParameters().length > 0) {
            return holder(
                    raw, of(arguments[0], outer, depth - 1), of(arguments[arguments.length - 1], outer, depth - 1));
        }
        Class<?> boxed = java.lang.invoke.MethodType.methodType(raw).wrap().returnType();
        return pick(SCALARS.stream().filter(boxed::isInstance).toArray());
    }

    private static Class<?> erasure(Type type) {
        if (type instanceof GenericArrayType array) {
            return erasure(array.getGenericComponentType()).arrayType();
        }
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private <T> T pick(T[] from) {
        return from.length == 0 ? null : from[random.nextInt(from.length)];
    }

    private static Object holder(Class<?> raw, Object first, Object last) {
        if (Map.class.isAssignableFrom(raw)) {
            Map<Object, Object> map = raw == TreeMap.class ? new TreeMap<>() : new HashMap<>();
            map.put(raw == TreeMap.class ? 1 : "name", last);
            return map;
        }
        if (raw == Optional.class || raw == Stream.class) {
            return raw == Stream.class ? Stream.of(first, last) : Optional.ofNullable(first);
        }
        if (raw == TreeSet.class || raw == ArrayDeque.class) {
            return raw == TreeSet.class
                    ? new TreeSet<>()
                    : new ArrayDeque<>(Stream.ofNullable(first).toList());
        }
        return raw == Set.class ? new LinkedHashSet<>(Arrays.asList(first, last)) : Arrays.asList(first, last);
    }

    private Object object(Class<?> raw, Map<Type, Type> bindings, int depth) throws ReflectiveOperationException {
        if (raw.isEnum() || raw.isInterface()) {
            return raw.isEnum()
                    ? pick(raw.getEnumConstants())
                    : object(pick(raw.getPermittedSubclasses()), bindings, depth);
        }
        Constructor<?> constructor = Stream.of(raw.getDeclaredConstructors())
                .min(Comparator.comparingInt(Constructor::getParameterCount))
                .orElseThrow();
        List<Object> arguments = new ArrayList<>();
        for (Type parameter : constructor.getGenericParameterTypes()) {
            arguments.add(of(parameter, bindings, depth));
        }
        constructor.setAccessible(true);
        Object object = constructor.newInstance(arguments.toArray());
        for (Field field : arguments.isEmpty() ? raw.getDeclaredFields() : new Field[0]) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                field.set(object, of(field.getGenericType(), bindings, depth));
            }
        }
        return object;
    }
}
