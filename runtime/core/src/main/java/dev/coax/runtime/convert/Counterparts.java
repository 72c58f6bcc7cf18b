package dev.coax.runtime.convert;

import dev.coax.Coerces;
import dev.coax.Identifier;
import dev.coax.Sensitive;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells whether a message may hold a value that only its counterpart marks {@link Sensitive}. A repository meets bad values
 * before any conversion does, and cannot tell which they would become, so it must then show none.
 */
public final class Counterparts {
    private static final ClassValue<Boolean> HIDE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> message) {
            return find(message);
        }
    };

    private Counterparts() {}

    /** Whether a type in the message's {@code @Coerces} has a sensitive property, with no sensitive namesake in the message. */
    public static boolean haveSecrets(Class<?> message) {
        return HIDE.get(message);
    }

    /** Whether anything in the message, or in a type in its {@code @Coerces}, is sensitive. */
    public static boolean reachSecrets(Class<?> message) {
        return haveSecrets(message) || marksSecrets(message);
    }

    /** Whether the message itself marks anything as sensitive. */
    public static boolean marksSecrets(Class<?> message) {
        return !sensitive(reach(List.of(message), Set.of())).isEmpty();
    }

    /** Whether the message's own id is sensitive. */
    public static boolean hasSecretId(Class<?> message) {
        return members(reach(List.of(message), Set.of()))
                .filter(member -> member.isAnnotationPresent(Sensitive.class))
                .flatMap(member -> Stream.of(member.getAnnotationsByType(Identifier.class)))
                .anyMatch(identifier -> identifier.value() == void.class);
    }

    private static boolean find(Class<?> message) {
        Set<Class<?>> own = reach(List.of(message), Set.of());
        List<Class<?>> counterparts = own.stream()
                .flatMap(type -> Stream.ofNullable(type.getAnnotation(Coerces.class)))
                .flatMap(coerces -> Stream.concat(Stream.of(coerces.to()), Stream.of(coerces.from())))
                .toList();
        if (counterparts.isEmpty()) {
            return false;
        }
        // Of what it links to, a message holds only the id.
        Set<Class<?>> linked = members(own)
                .flatMap(member -> Stream.of(member.getAnnotationsByType(Identifier.class)))
                .<Class<?>>map(Identifier::value)
                .filter(type -> !counterparts.contains(type))
                .collect(Collectors.toSet());
        return !sensitive(own).containsAll(sensitive(reach(counterparts, linked)));
    }

    private static Set<String> sensitive(Set<Class<?>> types) {
        return members(types)
                .filter(member -> member.isAnnotationPresent(Sensitive.class))
                .map(member -> ((Member) member).getName().replaceFirst("^(get|set|is)(?=\\p{Lu})", ""))
                .map(Names::fold)
                .collect(Collectors.toSet());
    }

    private static Stream<AccessibleObject> members(Set<Class<?>> types) {
        return types.stream()
                .flatMap(type ->
                        Stream.concat(Stream.of(type.getDeclaredFields()), Stream.of(type.getDeclaredMethods())));
    }

    /** The user's classes among these, their supertypes, their permitted subtypes, and what their fields hold. */
    private static Set<Class<?>> reach(List<Class<?>> roots, Set<Class<?>> skipped) {
        Set<Class<?>> found = new HashSet<>();
        Deque<Type> next = new ArrayDeque<>(roots);
        while (!next.isEmpty()) {
            switch (next.remove()) {
                case ParameterizedType generic -> {
                    next.add(generic.getRawType());
                    next.addAll(List.of(generic.getActualTypeArguments()));
                }
                case WildcardType wildcard -> next.addAll(List.of(wildcard.getUpperBounds()));
                case GenericArrayType array -> next.add(array.getGenericComponentType());
                case Class<?> array when array.isArray() -> next.add(array.getComponentType());
                case Class<?> type
                when !isJdk(type) && !skipped.contains(type) && found.add(type) ->
                    related(type).forEach(next::add);
                default -> {}
            }
        }
        return found;
    }

    private static boolean isJdk(Class<?> type) {
        return type.isPrimitive()
                || type.getName().startsWith("java.")
                || type.getName().startsWith("javax.");
    }

    private static Stream<Type> related(Class<?> type) {
        return Stream.<Stream<? extends Type>>of(
                        Stream.ofNullable(type.getGenericSuperclass()),
                        Stream.of(type.getGenericInterfaces()),
                        type.isSealed() ? Stream.of(type.getPermittedSubclasses()) : Stream.empty(),
                        Stream.of(type.getDeclaredFields())
                                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                                .map(Field::getGenericType))
                .flatMap(types -> types);
    }
}
