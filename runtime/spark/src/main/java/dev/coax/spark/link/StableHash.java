package dev.coax.spark.link;

import dev.coax.spark.shuffle.Shuffles;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A hash that equal values share in every JVM. That of an enum, and so of all that holds one, differs between JVMs. */
final class StableHash {
    private static final Set<String> STABLE_PACKAGES = Set.of("java.math", "java.time", "java.nio");

    /** By record class: its fields, unless it has an {@code equals} of its own, which the compiler's is told from as final. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> record) {
            boolean isPlain = Stream.of(record.getDeclaredMethods())
                    .anyMatch(method -> method.getName().equals("equals") && Modifier.isFinal(method.getModifiers()));
            return Stream.of(record.getDeclaredFields())
                    .filter(field -> isPlain && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .toList();
        }
    };

    private StableHash() {}

    /** The hash. All the objects of a class whose equality is unknown have the same. */
    static long of(@Nullable Object value) {
        return switch (value) {
            case null -> 0;
            case Enum<?> constant -> constant.name().hashCode();
            case String _, Long _, Integer _, Short _, Byte _, Double _, Float _, Boolean _, Character _, UUID _ ->
                value.hashCode();
            case List<?> list -> {
                long hash = 1;
                for (Object element : list) {
                    hash = Shuffles.scramble(hash + of(element));
                }
                yield hash;
            }
            case Record record ->
                FIELDS.get(record.getClass()).stream()
                        .mapToLong(field -> of(read(field, record)))
                        .sum();
            default -> STABLE_PACKAGES.contains(value.getClass().getPackageName()) ? value.hashCode() : 0;
        };
    }

    private static @Nullable Object read(Field field, Record record) {
        try {
            return field.get(record);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
