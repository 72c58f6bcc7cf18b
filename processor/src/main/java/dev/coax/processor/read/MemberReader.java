package dev.coax.processor.read;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reads the fields, methods and constructors of a class. */
final class MemberReader {
    private static final Map<Modifier, Member.Flag> FLAGS = Map.of(
            Modifier.STATIC, Member.Flag.STATIC,
            Modifier.ABSTRACT, Member.Flag.ABSTRACT,
            Modifier.FINAL, Member.Flag.FINAL,
            Modifier.TRANSIENT, Member.Flag.TRANSIENT);

    private final Elements elements;
    private final TypeReader typeReader;
    private final MarkReader markReader;
    private final Anchors anchors;

    MemberReader(Elements elements, TypeReader typeReader, MarkReader markReader, Anchors anchors) {
        this.elements = elements;
        this.typeReader = typeReader;
        this.markReader = markReader;
        this.anchors = anchors;
    }

    static Access access(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        if (modifiers.contains(Modifier.PUBLIC)) {
            return Access.PUBLIC;
        }
        return modifiers.contains(Modifier.PRIVATE) ? Access.PRIVATE : Access.PACKAGE;
    }

    List<Member> read(TypeElement type, ClassInfo info, ClassFile file) {
        List<? extends Element> enclosed = file.ordered(type.getEnclosedElements());
        List<ExecutableElement> executables = Stream.concat(
                        ElementFilter.constructorsIn(enclosed).stream(), ElementFilter.methodsIn(enclosed).stream())
                .toList();
        Map<String, Long> overloads =
                executables.stream().collect(Collectors.groupingBy(MemberReader::arity, Collectors.counting()));
        List<Member> members = new ArrayList<>();
        for (VariableElement field : fields(enclosed, info)) {
            Site site = anchors.add(new Site(info.name(), field.getSimpleName().toString(), ""), field, null);
            members.add(new Member(
                    info.name(),
                    Member.Kind.FIELD,
                    site.member(),
                    file.entry(field).field(typeReader.readDeclared(field.asType(), field)),
                    List.of(),
                    List.of(),
                    access(field),
                    flags(field),
                    Member.Checked.NONE,
                    false,
                    markReader.read(field, site),
                    site));
        }
        Map<String, RecordComponentElement> components = new HashMap<>();
        type.getRecordComponents().forEach(component -> components.put(component.getSimpleName() + "/0", component));
        for (ExecutableElement executable : executables) {
            Member member = read(executable, info, file, overloads.getOrDefault(arity(executable), 0L) > 1);
            RecordComponentElement component = components.get(arity(executable));
            members.add(component == null ? member : accessor(member, component));
        }
        return List.copyOf(members);
    }

    // ECJ sorts a record's fields by name.
    private static List<VariableElement> fields(List<? extends Element> enclosed, ClassInfo info) {
        List<VariableElement> fields = new ArrayList<>(ElementFilter.fieldsIn(enclosed));
        if (info.kind() == ClassInfo.Kind.RECORD) {
            fields.sort(Comparator.comparingInt(
                    field -> info.components().indexOf(field.getSimpleName().toString())));
        }
        return fields;
    }

    private static String arity(ExecutableElement executable) {
        return executable.getSimpleName() + "/" + executable.getParameters().size();
    }

    // An explicit accessor does not get its component's annotations, and an implicit one has no place in the source.
    private Member accessor(Member accessor, RecordComponentElement component) {
        Site field = new Site(accessor.owner(), accessor.name(), "");
        Marks marks = accessor.marks().has(Mark.Coerces.class)
                        || component.getAnnotationMirrors().isEmpty()
                ? accessor.marks()
                : accessor.marks().and(markReader.read(component, field));
        anchors.find(field).ifPresent(anchor -> anchors.replace(accessor.site(), anchor));
        return accessor.with(accessor.type(), List.of(), marks);
    }

    private Member read(ExecutableElement executable, ClassInfo info, ClassFile file, boolean overloaded) {
        ClassFile.Entry compiled = file.entry(executable);
        boolean isConstructor = executable.getKind() == ElementKind.CONSTRUCTOR;
        Site site = anchors.add(new Site(info.name(), ClassFile.key(executable), ""), executable, null);
        List<String> names = parameterNames(executable, info, compiled);
        List<Member.Parameter> parameters = new ArrayList<>();
        for (VariableElement parameter : executable.getParameters()) {
            int index = parameters.size();
            Site at = anchors.add(new Site(info.name(), site.member() + "#" + index, ""), parameter, null);
            parameters.add(new Member.Parameter(
                    index < names.size()
                            ? names.get(index)
                            : parameter.getSimpleName().toString(),
                    compiled.parameter(
                            typeReader.readDeclared(parameter.asType(), placed(parameter, executable)), index),
                    markReader.read(parameter, at),
                    at));
        }
        return new Member(
                info.name(),
                isConstructor ? Member.Kind.CONSTRUCTOR : Member.Kind.METHOD,
                isConstructor
                        ? info.name().simple()
                        : executable.getSimpleName().toString(),
                isConstructor
                        ? info.self()
                        : compiled.result(typeReader.readDeclared(executable.getReturnType(), executable)),
                List.copyOf(parameters),
                typeReader.read(executable.getTypeParameters(), executable),
                access(executable),
                flags(executable),
                executable.getThrownTypes().stream()
                        .map(MemberReader::checked)
                        .max(Comparator.naturalOrder())
                        .orElse(Member.Checked.NONE),
                overloaded,
                markReader.read(executable, site),
                site);
    }

    private static List<String> parameterNames(ExecutableElement executable, ClassInfo info, ClassFile.Entry compiled) {
        // javac 25 gives no names to the parameters of a compact constructor in a class file.
        if (info.kind() == ClassInfo.Kind.RECORD && isCanonical(executable)) {
            return info.components();
        }
        List<String> stated = MarkReader.constructorProperties(executable);
        return stated.isEmpty() && !compiled.parameterNames().contains("") ? compiled.parameterNames() : stated;
    }

    private static boolean isCanonical(ExecutableElement executable) {
        return executable.getKind() == ElementKind.CONSTRUCTOR
                && ClassFile.descriptor(executable.getParameters())
                        .equals(ClassFile.descriptor(
                                TypeReader.enclosingType(executable).getRecordComponents()));
    }

    // ECJ gives the parameters of a compact constructor no enclosing element, so their fields stand in.
    private static Element placed(VariableElement parameter, ExecutableElement executable) {
        return parameter.getEnclosingElement() != null
                ? parameter
                : ElementFilter.fieldsIn(TypeReader.enclosingType(executable).getEnclosedElements()).stream()
                        .filter(field -> field.getSimpleName().contentEquals(parameter.getSimpleName()))
                        .<Element>map(field -> field)
                        .findFirst()
                        .orElse(executable);
    }

    private Set<Member.Flag> flags(Element element) {
        Set<Member.Flag> flags = EnumSet.noneOf(Member.Flag.class);
        element.getModifiers().stream().map(FLAGS::get).filter(Objects::nonNull).forEach(flags::add);
        if (elements.isDeprecated(element)) {
            flags.add(Member.Flag.DEPRECATED);
        }
        if (element instanceof ExecutableElement executable && executable.isVarArgs()) {
            flags.add(Member.Flag.VARARGS);
        }
        return flags;
    }

    private static Member.Checked checked(TypeMirror thrown) {
        TypeMirror current = thrown;
        while (current instanceof DeclaredType declared && declared.asElement() instanceof TypeElement type) {
            switch (type.getQualifiedName().toString()) {
                case "java.lang.RuntimeException", "java.lang.Error" -> {
                    return Member.Checked.NONE;
                }
                case "java.lang.Exception" -> {
                    return Member.Checked.EXCEPTION;
                }
                default -> current = type.getSuperclass();
            }
        }
        return Member.Checked.THROWABLE;
    }
}
