package dev.coax.processor.read;

import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import java.lang.classfile.TypeAnnotation.TargetType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/**
 * What a class file holds and ECJ may not show: the order of fields, the names of parameters, and type annotations.
 * Without them, an incremental build would write other code than a clean one.
 *
 * @param members by name, which for a method is followed by the descriptor of its parameters
 */
record ClassFile(Entry own, Map<String, Entry> members) {
    /** Adds nothing to what the compiler shows. */
    static final ClassFile NONE = new ClassFile(Entry.NONE, Map.of());

    /** A nullness annotation, on the part of a type that the path leads to through {@link Type#parts}. */
    record Said(TargetType target, int index, List<Integer> path, Nullness nullness) {}

    /** The class itself, or a member. Its methods give a type back with the annotations that it has here. */
    record Entry(int position, List<Said> said, List<String> parameterNames) {
        static final Entry NONE = new Entry(Integer.MAX_VALUE, List.of(), List.of());

        Type field(Type type) {
            return annotate(type, TargetType.FIELD, 0);
        }

        Type result(Type type) {
            return annotate(type, TargetType.METHOD_RETURN, 0);
        }

        Type parameter(Type type, int index) {
            return annotate(type, TargetType.METHOD_FORMAL_PARAMETER, index);
        }

        /** An interface by its index, or the superclass by -1. */
        Type supertype(Type type, int index) {
            return annotate(type, TargetType.CLASS_EXTENDS, index & 0xFFFF);
        }

        private Type annotate(Type type, TargetType target, int index) {
            Type annotated = type;
            for (Said each : said) {
                if (each.target() == target && each.index() == index) {
                    annotated = with(annotated, each.path(), each.nullness());
                }
            }
            return annotated;
        }
    }

    Entry entry(Element member) {
        return members.isEmpty() ? Entry.NONE : members.getOrDefault(key(member), Entry.NONE);
    }

    /** The members in the order of their declaration. */
    <E extends Element> List<E> ordered(List<E> elements) {
        return members.isEmpty()
                ? elements
                : elements.stream()
                        .map(element -> Map.entry(entry(element).position(), element))
                        .sorted(Comparator.comparingInt(Map.Entry::getKey))
                        .map(Map.Entry::getValue)
                        .toList();
    }

    /** The name as a class file spells it: {@code java/util/Map$Entry}. */
    static String internalName(TypeElement type) {
        return type.getEnclosingElement() instanceof TypeElement outer
                ? internalName(outer) + '$' + type.getSimpleName()
                : type.getQualifiedName().toString().replace('.', '/');
    }

    private static Type with(Type type, List<Integer> path, Nullness nullness) {
        if (path.isEmpty()) {
            return type instanceof Type.Wildcard ? type : type.with(nullness);
        }
        List<Type> parts = new ArrayList<>(type.parts());
        int index = path.getFirst();
        if (index >= parts.size()) {
            return type;
        }
        parts.set(index, with(parts.get(index), path.subList(1, path.size()), nullness));
        var next = parts.iterator();
        return type.map(part -> next.next());
    }

    /** What tells a member from the others of its class, in the same words on every compiler. */
    static String key(Element member) {
        return member instanceof ExecutableElement executable
                ? member.getSimpleName() + descriptor(executable.getParameters())
                : member.getSimpleName().toString();
    }

    /** The erased types of these parameters or components. */
    static String descriptor(List<? extends Element> variables) {
        StringBuilder descriptor = new StringBuilder("(");
        variables.forEach(variable -> descriptor.append(descriptor(variable.asType())));
        return descriptor.append(')').toString();
    }

    private static String descriptor(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED -> 'L' + internalName((TypeElement) ((DeclaredType) type).asElement()) + ';';
            case ARRAY -> '[' + descriptor(((ArrayType) type).getComponentType());
            case TYPEVAR -> descriptor(((TypeVariable) type).getUpperBound());
            case INTERSECTION ->
                descriptor(((IntersectionType) type).getBounds().getFirst());
            case BOOLEAN -> "Z";
            case LONG -> "J";
            default -> type.getKind().name().substring(0, 1);
        };
    }
}
