package dev.coax.json.bind;

import dev.coax.Sensitive;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Member;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.BeanDescription;

/** Finds what is {@link Sensitive} in a type, whether or not Jackson has tied it to a property. */
final class Secrets {
    private Secrets() {}

    /**
     * The {@linkplain Fields#stem stems} of their Java names.
     *
     * @param made the class that is made, which is another than the described one for a builder
     */
    static Set<String> of(BeanDescription description, Class<?> made) {
        Set<String> stems = new HashSet<>();
        Stream.concat(Fields.all(description), Fields.methods(description))
                .filter(member -> member.hasAnnotation(Sensitive.class))
                .forEach(member -> stems.add(Fields.stem(member.getName())));
        description.findProperties().stream()
                .filter(property -> Fields.members(property).anyMatch(it -> it.hasAnnotation(Sensitive.class)))
                .forEach(property -> stems.add(Fields.stem(property.getInternalName())));
        if (made != description.getBeanClass()) {
            addDeclared(made, stems);
        }
        return stems;
    }

    private static void addDeclared(Class<?> type, Set<String> stems) {
        Stream.<AccessibleObject>concat(Stream.of(type.getDeclaredFields()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> member.isAnnotationPresent(Sensitive.class))
                .forEach(member -> stems.add(Fields.stem(((Member) member).getName())));
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .forEach(parent -> addDeclared(parent, stems));
    }
}
