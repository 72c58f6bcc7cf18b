package dev.coax.migrate.engine;

import dev.coax.Identifier;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes apart the values that are nested in messages, for {@link Fingerprint}. */
final class Structures {
    private static final Set<String> TEXT_PACKAGES =
            Set.of("java.time", "java.math", "java.net", "javax.xml.namespace");

    private static final Set<String> TEXT_CLASSES = Set.of(
            "java.lang.Byte",
            "java.lang.Character",
            "java.lang.Class",
            "java.lang.Float",
            "java.lang.Short",
            "java.util.BitSet",
            "java.util.Currency",
            "java.util.Locale",
            "java.util.OptionalDouble",
            "java.util.OptionalInt",
            "java.util.OptionalLong",
            "java.util.regex.Pattern",
            "javax.xml.datatype.Duration",
            "javax.xml.datatype.XMLGregorianCalendar",
            "tools.jackson.databind.JsonNode");

    private static final ClassValue<Boolean> TEXT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return TEXT_PACKAGES.contains(type.getPackageName())
                    || TEXT_CLASSES.contains(type.getName())
                    || (type.getSuperclass() != null && get(type.getSuperclass()));
        }
    };

    private static final ClassValue<Optional<List<Part>>> PARTS = new ClassValue<>() {
        @Override
        protected Optional<List<Part>> computeValue(Class<?> type) {
            List<Part> parts = new ArrayList<>();
            for (Class<?> each = type; each != null; each = each.getSuperclass()) {
                Arrays.stream(each.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                        .sorted(Comparator.comparing(Field::getName))
                        .forEach(field -> parts.add(Part.of(field)));
            }
            return parts.stream().allMatch(part -> part.way.trySetAccessible()) ? Optional.of(parts) : Optional.empty();
        }
    };

    /** A field, and the way to its value: itself, or the accessor of a record whose package is not open. */
    private record Part(Field field, AccessibleObject way) {
        static Part of(Field field) {
            Class<?> owner = field.getDeclaringClass();
            if (owner.isRecord() && !field.trySetAccessible()) {
                for (RecordComponent component : owner.getRecordComponents()) {
                    if (component.getName().equals(field.getName())) {
                        return new Part(field, component.getAccessor());
                    }
                }
            }
            return new Part(field, field);
        }

        @Nullable
        Object in(Object holder) {
            try {
                return way instanceof Method accessor ? accessor.invoke(holder) : field.get(holder);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }

        boolean isOwnId() {
            return Arrays.stream(field.getAnnotationsByType(Identifier.class)).anyMatch(id -> id.value() == void.class);
        }
    }

    private Structures() {}

    /** Whether {@code toString()} gives all of a value, the same way everywhere. */
    static boolean isText(Object value) {
        return value instanceof CharSequence
                || value instanceof Path
                || value instanceof Charset
                || TEXT.get(value.getClass());
    }

    /** The values of an object's fields, or {@code null} if its module does not let them be read. */
    static @Nullable List<@Nullable Object> partsOf(Object value) {
        return PARTS.get(value.getClass())
                .map(parts -> valuesOf(parts.stream(), value))
                .orElse(null);
    }

    /** The field of this name in a message. If there is none, a class may keep the property in any field but its id. */
    static @Nullable Object property(Object message, String name) {
        List<Part> parts = PARTS.get(message.getClass()).orElse(null);
        if (parts == null) {
            return message;
        }
        for (Part part : parts) {
            if (part.field.getName().equals(name)) {
                return part.in(message);
            }
        }
        return message instanceof Record ? null : valuesOf(parts.stream().filter(part -> !part.isOwnId()), message);
    }

    private static List<@Nullable Object> valuesOf(Stream<Part> parts, Object holder) {
        List<@Nullable Object> values = new ArrayList<>();
        parts.forEach(part -> values.add(part.in(holder)));
        return values;
    }
}
