package dev.coax.files;

import dev.coax.Identifier;
import dev.coax.Sensitive;
import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A property that is a message's own id, or a part of it.
 *
 * @param reader its field, or its getter where the field is out of reach
 */
record IdPart(String name, Class<?> type, AccessibleObject reader, boolean isSensitive) {
    /** The types whose text is what a connector makes of them, and how to make one from an unused number. */
    private static final Map<Class<?>, Function<String, Object>> PLAIN = Map.of(
            String.class, number -> number,
            Long.class, Long::valueOf,
            Integer.class, Integer::valueOf,
            Short.class, Short::valueOf,
            BigInteger.class, BigInteger::new,
            UUID.class, _ -> UUID.randomUUID());

    private static final Set<Class<?>> PRIMITIVE = Set.of(long.class, int.class, short.class);

    private static final ClassValue<List<IdPart>> PARTS = new ClassValue<>() {
        @Override
        protected List<IdPart> computeValue(Class<?> message) {
            List<IdPart> parts = new ArrayList<>();
            find(message, message, parts);
            return parts.isEmpty() ? byGetter(message) : List.copyOf(parts);
        }
    };

    /** The parts of a type's id, in the order of their declaration. */
    static List<IdPart> of(Class<?> message) {
        return PARTS.get(message);
    }

    private static void find(Class<?> message, @Nullable Class<?> declaring, List<IdPart> parts) {
        if (declaring == null || declaring == Object.class) {
            return;
        }
        find(message, declaring.getSuperclass(), parts);
        for (Field field : declaring.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                List<Method> accessors = Stream.concat(
                                Stream.of(declaring.getDeclaredMethods()), Stream.of(message.getMethods()))
                        .filter(method -> standsFor(method, field.getName()))
                        .toList();
                List<AccessibleObject> members = new ArrayList<>(accessors);
                members.add(field);
                if (members.stream().anyMatch(IdPart::marksOwnId)) {
                    // A public getter serves where a module does not open the field.
                    AccessibleObject reader = field.trySetAccessible()
                            ? field
                            : accessors.stream()
                                    .filter(method -> method.getParameterCount() == 0)
                                    .<AccessibleObject>map(method -> method)
                                    .findFirst()
                                    .orElse(field);
                    parts.add(new IdPart(
                            field.getName(),
                            field.getType(),
                            reader,
                            members.stream().anyMatch(member -> member.isAnnotationPresent(Sensitive.class))));
                }
            }
        }
    }

    /** The id of a type with no field for it, such as a sealed interface. Methods have no order, so it has one part. */
    private static List<IdPart> byGetter(Class<?> message) {
        List<IdPart> parts = Stream.of(message.getMethods())
                .filter(method -> method.getParameterCount() == 0 && !method.isBridge() && marksOwnId(method))
                .map(method -> new IdPart(
                        method.getName(), method.getReturnType(), method, method.isAnnotationPresent(Sensitive.class)))
                .toList();
        return parts.size() == 1 ? parts : List.of();
    }

    private static boolean standsFor(Method method, String field) {
        String name = method.getName();
        return !method.isBridge()
                && (name.equals(field)
                        || ((name.startsWith("get") || name.startsWith("set"))
                                && name.substring(3).equalsIgnoreCase(field)));
    }

    private static boolean marksOwnId(AccessibleObject member) {
        return Stream.of(member.getAnnotationsByType(Identifier.class))
                        .anyMatch(identifier -> identifier.value() == void.class)
                || Stream.of(member.getAnnotations())
                        .map(Annotation::annotationType)
                        .anyMatch(kind -> kind.getName().equals("jakarta.xml.bind.annotation.XmlID"));
    }

    /** Why its text cannot be told, if it cannot. */
    @Nullable
    String obstacle() {
        if (!PLAIN.containsKey(type) && !PRIMITIVE.contains(type)) {
            return name + " is neither text, a whole number nor a UUID";
        }
        return reader.trySetAccessible() ? null : "its package is not open to dev.coax.files";
    }

    @Nullable
    String text(Object message) {
        try {
            Object value = reader instanceof Field field ? field.get(message) : ((Method) reader).invoke(message);
            return value == null ? null : value.toString();
        } catch (ReflectiveOperationException e) {
            throw unwrapped(e);
        }
    }

    /** A copy of a record with a new id, or the same object of any other class with its field set. */
    Object give(String number, Object message) {
        Object id = Objects.requireNonNull(PLAIN.get(type)).apply(number);
        try {
            if (message.getClass().isRecord()) {
                return copy(message, id);
            }
            if (reader instanceof Field field && !Modifier.isFinal(field.getModifiers())) {
                field.set(message, id);
                return message;
            }
        } catch (ReflectiveOperationException e) {
            throw unwrapped(e);
        }
        throw cannotGive();
    }

    private Object copy(Object record, Object id) throws ReflectiveOperationException {
        Shape shape = SHAPES.get(record.getClass());
        Object[] values = new Object[shape.accessors().size()];
        for (int i = 0; i < values.length; i++) {
            Method accessor = shape.accessors().get(i);
            values[i] = accessor.getName().equals(name) ? id : accessor.invoke(record);
        }
        return shape.constructor().newInstance(values);
    }

    private record Shape(Constructor<?> constructor, List<Method> accessors) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> record) {
            List<Method> accessors = Stream.of(record.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            try {
                Constructor<?> canonical = record.getDeclaredConstructor(
                        accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
                canonical.setAccessible(true);
                accessors.forEach(accessor -> accessor.setAccessible(true));
                return new Shape(canonical, accessors);
            } catch (NoSuchMethodException e) {
                throw unwrapped(e);
            }
        }
    };

    static IllegalArgumentException cannotGive() {
        return new IllegalArgumentException(
                "it has no id, and cannot be given one; give the repository a function with generatingIds");
    }

    private static RuntimeException unwrapped(ReflectiveOperationException e) {
        return e instanceof InvocationTargetException && e.getCause() instanceof RuntimeException own
                ? own
                : new IllegalStateException(e);
    }
}
