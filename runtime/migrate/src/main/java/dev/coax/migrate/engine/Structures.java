package dev.coax.migrate.engine;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    private static final ClassValue<Optional<List<Field>>> FIELDS = new ClassValue<>() {
        @Override
        protected Optional<List<Field>> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> each = type; each != null; each = each.getSuperclass()) {
                Arrays.stream(each.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                        .sorted(Comparator.comparing(Field::getName))
                        .forEach(fields::add);
            }
            return fields.stream().allMatch(Field::trySetAccessible) ? Optional.of(fields) : Optional.empty();
        }
    };

    private Structures() {}

    /** Whether {@code toString()} gives all of a value, the same way everywhere. */
    static boolean isText(Object value) {
        return value instanceof CharSequence || TEXT.get(value.getClass());
    }

    /** The values of an object's fields, or {@code null} if its module does not let them be read. */
    static @Nullable List<@Nullable Object> partsOf(Object value) {
        Optional<List<Field>> fields = FIELDS.get(value.getClass());
        if (fields.isEmpty()) {
            return null;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        try {
            for (Field field : fields.get()) {
                parts.add(field.get(value));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return parts;
    }
}
