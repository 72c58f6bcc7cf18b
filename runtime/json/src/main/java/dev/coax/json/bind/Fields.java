package dev.coax.json.bind;

import com.fasterxml.jackson.annotation.JacksonInject;
import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonBackReference;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.coax.runtime.convert.Names;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.introspect.AnnotatedField;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedMethod;
import tools.jackson.databind.introspect.BeanPropertyDefinition;

/** Finds the fields of a type that Jackson would pass over in silence, though no annotation asks it to. */
final class Fields {
    private Fields() {}

    /** The folded keys that surely stand for a field which reading cannot set. */
    static Set<String> unreadable(BeanDescription reading) {
        Predicate<BeanPropertyDefinition> canSet = property -> property.getMutator() != null;
        Set<String> keys = new HashSet<>();
        unseen(reading, canSet).forEach(field -> keys.add(Names.fold(field.getName())));
        // Any other getter with no setter shows a value that is derived.
        List<AnnotatedField> spare = spare(reading, canSet);
        for (BeanPropertyDefinition property : reading.findProperties()) {
            if (!canSet.test(property) && spare.stream().anyMatch(field -> couldHold(field, property))) {
                keys.add(Names.fold(property.getName()));
            }
        }
        return keys;
    }

    /** The name of a field that holds data and would not be written, if there is one. */
    static @Nullable String unwritten(BeanDescription writing, BeanDescription reading) {
        if (writing.getClassAnnotations().has(JsonIncludeProperties.class)) {
            return null;
        }
        Predicate<BeanPropertyDefinition> canGet = property -> property.getAccessor() != null;
        List<BeanPropertyDefinition> onlySet = reading.findProperties().stream()
                .filter(property -> property.getMutator() != null)
                .filter(property -> writing.findProperties().stream()
                        .noneMatch(
                                other -> canGet.test(other) && other.getName().equals(property.getName())))
                .toList();
        boolean dropsRest = reading.findAnySetterAccessor() != null && writing.findAnyGetter() == null;
        List<AnnotatedField> spare = spare(writing, canGet);
        for (AnnotatedField field : unseen(writing, canGet)) {
            List<BeanPropertyDefinition> setters = onlySet.stream()
                    .filter(it -> isFor(it, field) || (spare.contains(field) && couldHold(field, it)))
                    .toList();
            boolean isLost = setters.isEmpty()
                    ? hasAccessor(writing, field) || (dropsRest && Map.class.isAssignableFrom(field.getRawType()))
                    : setters.stream().flatMap(Fields::members).noneMatch(Fields::isLeftOut);
            if (isLost) {
                return field.getName();
            }
        }
        return null;
    }

    static Stream<AnnotatedField> all(BeanDescription description) {
        return StreamSupport.stream(description.getClassInfo().fields().spliterator(), false);
    }

    static Stream<AnnotatedMethod> methods(BeanDescription description) {
        return StreamSupport.stream(description.getClassInfo().memberMethods().spliterator(), false);
    }

    static Stream<AnnotatedMember> members(BeanPropertyDefinition property) {
        return Stream.<@Nullable AnnotatedMember>of(
                        property.getConstructorParameter(),
                        property.getSetter(),
                        property.getGetter(),
                        property.getField())
                .filter(Objects::nonNull);
    }

    /** The folded name of the property that a method such as {@code getName} or {@code name} stands for. */
    static String stem(String method) {
        return Names.fold(method.replaceFirst("^(get|is|set|with)(?=\\p{Lu})", ""));
    }

    /** The fields that none of these properties is named for, and that the user has not left out. */
    private static List<AnnotatedField> unseen(BeanDescription description, Predicate<BeanPropertyDefinition> counts) {
        return all(description)
                .filter(field -> !field.isTransient()
                        && !field.isStatic()
                        && !field.getDeclaringClass().getName().startsWith("java.")
                        && !isLeftOut(field)
                        && !description.getIgnoredPropertyNames().contains(field.getName())
                        && description.findProperties().stream().filter(counts).noneMatch(it -> isFor(it, field))
                        && methods(description)
                                .noneMatch(it ->
                                        isLeftOut(it) && stem(it.getName()).equals(stem(field.getName()))))
                .toList();
    }

    /** The unseen fields, less one for each of these properties that keeps its value under another name. */
    private static List<AnnotatedField> spare(BeanDescription description, Predicate<BeanPropertyDefinition> counts) {
        List<AnnotatedField> spare = new ArrayList<>(unseen(description, counts));
        for (BeanPropertyDefinition property : description.findProperties()) {
            if (counts.test(property) && all(description).noneMatch(field -> isFor(property, field))) {
                spare.stream()
                        .filter(field -> couldHold(field, property))
                        .findFirst()
                        .ifPresent(spare::remove);
            }
        }
        return spare;
    }

    private static boolean isFor(BeanPropertyDefinition property, AnnotatedField field) {
        String name = Names.fold(field.getName());
        return name.equals(Names.fold(property.getInternalName()))
                || name.equals(Names.fold(property.getName()))
                || members(property).anyMatch(member -> field.getName().equals(member.getName()));
    }

    private static boolean couldHold(AnnotatedField field, BeanPropertyDefinition property) {
        return property.getRawPrimaryType().isAssignableFrom(field.getRawType());
    }

    /** Whether a converter can get the field by a method of its name, which Jackson does not take for a getter. */
    private static boolean hasAccessor(BeanDescription description, AnnotatedField field) {
        return methods(description)
                .anyMatch(method -> method.getName().equals(field.getName())
                        && method.getParameterCount() == 0
                        && !Modifier.isPrivate(method.getModifiers()));
    }

    /** Whether the user has said that this is no ordinary property. */
    private static boolean isLeftOut(AnnotatedMember member) {
        JsonProperty property = member.getAnnotation(JsonProperty.class);
        return (property != null && property.access() != JsonProperty.Access.AUTO)
                || Stream.of(JsonIgnore.class, JsonBackReference.class, JacksonInject.class, JsonAnyGetter.class)
                        .anyMatch(member::hasAnnotation);
    }
}
