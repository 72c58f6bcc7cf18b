package dev.coax.processor.read;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Note;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.TypeParameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Reads types, with their nullness. */
final class TypeReader {
    private final Map<Name, TypeElement> met = new HashMap<>();
    private final Map<TypeElement, Name> names = new HashMap<>();
    private final Map<Element, Boolean> nullMarked = new HashMap<>();

    static Name nameOf(TypeElement type) {
        StringBuilder nested = new StringBuilder(type.getSimpleName());
        Element outer = type.getEnclosingElement();
        for (; outer instanceof TypeElement; outer = outer.getEnclosingElement()) {
            nested.insert(0, outer.getSimpleName() + ".");
        }
        String packageName =
                outer instanceof PackageElement in ? in.getQualifiedName().toString() : "";
        return new Name(packageName, nested.toString());
    }

    static TypeElement enclosingType(Element element) {
        Element current = element;
        while (!(current instanceof TypeElement)) {
            current = Objects.requireNonNull(current.getEnclosingElement());
        }
        return (TypeElement) current;
    }

    /** Names a class, and keeps it: looking it up by name would be slower, and ambiguous between modules. */
    Name meet(TypeElement type) {
        Name name = names.get(type);
        if (name == null) {
            name = nameOf(type);
            names.put(type, name);
            met.putIfAbsent(name, type);
        }
        return name;
    }

    Optional<TypeElement> met(Name name) {
        return Optional.ofNullable(met.get(name));
    }

    /** The type of a field, method or parameter, where a declaration annotation may also say that it is nullable. */
    Type readDeclared(TypeMirror mirror, Element declaration) {
        // An implementation must repeat the types of an abstract method's parameters exactly.
        boolean isRepeated = declaration.getKind() == ElementKind.PARAMETER
                && Objects.requireNonNull(declaration.getEnclosingElement())
                        .getModifiers()
                        .contains(Modifier.ABSTRACT);
        Type type = isRepeated ? asWritten(mirror, declaration) : read(mirror, declaration);
        // An annotation that is both a declaration's and a type's speaks of an array's elements.
        boolean ofElements = type instanceof Type.Array array && array.element().nullness() == Nullness.NULLABLE;
        Optional<Nullness> said = said(declaration.getAnnotationMirrors());
        return said.isEmpty() || ofElements ? type : type.with(said.get());
    }

    /** The variables of a method or class. Those of the classes around an inner class count as its first. */
    List<TypeParameter> read(List<? extends TypeParameterElement> parameters, Element context) {
        List<? extends TypeParameterElement> all = isInner(context) ? variablesOf((TypeElement) context) : parameters;
        return all.isEmpty()
                ? List.of()
                : all.stream()
                        .map(p -> new TypeParameter(
                                p.getSimpleName().toString(),
                                p.getBounds().stream()
                                        .map(bound -> read(bound, context).plain())
                                        .toList()))
                        .toList();
    }

    /** A type, in which only a type argument can be raw. */
    Type read(TypeMirror mirror, Element context) {
        return cook(asWritten(mirror, context));
    }

    private static Type cook(Type type) {
        return type instanceof Type.Array ? type.map(TypeReader::cook) : type.cooked();
    }

    private Type asWritten(TypeMirror mirror, Element context) {
        Optional<Nullness> said = said(mirror.getAnnotationMirrors());
        Nullness nullness = said.orElse(isNullMarked(context) ? Nullness.NON_NULL : Nullness.UNSPECIFIED);
        return switch (mirror.getKind()) {
            case BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, VOID ->
                Type.Primitive.valueOf(mirror.getKind().name());
            case DECLARED -> declared((DeclaredType) mirror, context).with(nullness);
            case ARRAY -> new Type.Array(asWritten(((ArrayType) mirror).getComponentType(), context), nullness);
            case TYPEVAR ->
                new Type.Variable(
                        ((TypeVariable) mirror).asElement().getSimpleName().toString(),
                        said.orElse(Nullness.UNSPECIFIED));
            case WILDCARD -> wildcard((WildcardType) mirror, context);
            // The catalog finds no such class, so this postpones only the conversions that reach it.
            default -> Type.declared(new Name("", mirror.toString()));
        };
    }

    private Type.Declared declared(DeclaredType mirror, Element context) {
        TypeElement element = (TypeElement) mirror.asElement();
        List<Type> arguments = new ArrayList<>();
        if (isInner(element) && mirror.getEnclosingType() instanceof DeclaredType outer) {
            arguments.addAll(declared(outer, context).arguments());
        }
        for (TypeMirror argument : mirror.getTypeArguments()) {
            arguments.add(asWritten(argument, context));
        }
        int missing = arguments.isEmpty() ? variablesOf(element).size() : 0;
        return new Type.Declared(
                meet(element), arguments, Nullness.UNSPECIFIED, missing == 0 ? null : new Note.Raw(missing));
    }

    private static boolean isInner(Element element) {
        return element.getKind() == ElementKind.CLASS
                && element.getEnclosingElement() instanceof TypeElement
                && !element.getModifiers().contains(Modifier.STATIC);
    }

    private static List<? extends TypeParameterElement> variablesOf(TypeElement type) {
        if (!isInner(type)) {
            return type.getTypeParameters();
        }
        List<TypeParameterElement> all =
                new ArrayList<>(variablesOf((TypeElement) Objects.requireNonNull(type.getEnclosingElement())));
        all.addAll(type.getTypeParameters());
        return all;
    }

    private Type wildcard(WildcardType mirror, Element context) {
        if (mirror.getSuperBound() != null) {
            return new Type.Wildcard(asWritten(mirror.getSuperBound(), context), true);
        }
        return mirror.getExtendsBound() == null
                ? Type.Wildcard.ANY
                : new Type.Wildcard(asWritten(mirror.getExtendsBound(), context), false);
    }

    // Any library's @Nullable is believed, but only JSpecify makes a target required.
    private static Optional<Nullness> said(List<? extends AnnotationMirror> annotations) {
        for (AnnotationMirror annotation : annotations) {
            String name = MarkReader.nameOf(annotation);
            if (name.endsWith(".Nullable") || name.equals("Nullable") || name.endsWith(".CheckForNull")) {
                return Optional.of(Nullness.NULLABLE);
            }
            if (name.equals("org.jspecify.annotations.NonNull")) {
                return Optional.of(Nullness.NON_NULL);
            }
        }
        return Optional.empty();
    }

    private boolean isNullMarked(Element context) {
        Element element = context;
        // A member with no annotations is as its class is, which saves remembering each.
        while (!(element instanceof TypeElement)
                && element.getAnnotationMirrors().isEmpty()) {
            element = Objects.requireNonNull(element.getEnclosingElement());
        }
        return nullMarked.computeIfAbsent(element, this::findNullMarked);
    }

    private boolean findNullMarked(Element element) {

        for (Element scope = element; scope != null; scope = scope.getEnclosingElement()) {
            for (AnnotationMirror annotation : scope.getAnnotationMirrors()) {
                String name = MarkReader.nameOf(annotation);
                if (name.startsWith("org.jspecify.annotations.Null") && name.endsWith("arked")) {
                    return name.endsWith(".NullMarked");
                }
            }
        }
        return false;
    }
}
