package dev.coax.processor.read;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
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

    private final Elements elements;
    private final boolean isJavac;
    private final TypeReader typeReader;
    private final MarkReader markReader;
    private final Anchors anchors;

    MemberReader(ProcessingEnvironment environment, TypeReader typeReader, MarkReader markReader, Anchors anchors) {
        this.elements = environment.getElementUtils();
        this.isJavac = Javac.runs(environment);
        this.typeReader = typeReader;
        this.markReader = markReader;
        this.anchors = anchors;
    }

    static Access access(Set<Modifier> modifiers) {
        if (modifiers.contains(Modifier.PUBLIC)) {
            return Access.PUBLIC;
        }
        return modifiers.contains(Modifier.PRIVATE) ? Access.PRIVATE : Access.PACKAGE;
    }

    List<Member> read(TypeElement type, ClassInfo info, ClassFile file) {
        List<? extends Element> enclosed = file.ordered(type.getEnclosedElements());
        List<ExecutableElement> executables = new ArrayList<>(ElementFilter.constructorsIn(enclosed));
        executables.addAll(ElementFilter.methodsIn(enclosed));
        List<String> arities = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Set<String> overloaded = new HashSet<>();
        for (ExecutableElement executable : executables) {
            String arity = arity(executable);
            arities.add(arity);
            if (!seen.add(arity)) {
                overloaded.add(arity);
            }
        }
        List<Member> members = new ArrayList<>();
        for (VariableElement field : fields(enclosed, info)) {
            Site site = anchors.add(new Site(info.name(), field.getSimpleName().toString(), ""), field, null);
            if (info.kind() == ClassInfo.Kind.RECORD && !field.getModifiers().contains(Modifier.STATIC)) {
                // An implicit accessor has no place in the source.
                anchors.add(new Site(info.name(), site.member() + "/0", ""), field, null);
            }
            members.add(new Member(
                    info.name(),
                    Member.Kind.FIELD,
                    site.member(),
                    file.entry(field).field(typeReader.readDeclared(field.asType(), field)),
                    List.of(),
                    List.of(),
                    access(field.getModifiers()),
                    flags(field),
                    Member.Checked.NONE,
                    false,
                    markReader.read(field, site),
                    site));
        }
        Map<String, RecordComponentElement> components = new HashMap<>();
        type.getRecordComponents()
                .forEach(component -> components.put(component.getSimpleName().toString(), component));
        for (int i = 0; i < executables.size(); i++) {
            ExecutableElement executable = executables.get(i);
            Member member = read(executable, arities.get(i), info, file, overloaded.contains(arities.get(i)));
            RecordComponentElement component = member.parameters().isEmpty() ? components.get(member.name()) : null;
            members.add(component == null ? member : accessor(member, component));
        }
        return List.copyOf(members);
    }

    // ECJ sorts a record's fields by name.
    private List<VariableElement> fields(List<? extends Element> enclosed, ClassInfo info) {
        List<VariableElement> fields = new ArrayList<>(ElementFilter.fieldsIn(enclosed));
        if (info.kind() == ClassInfo.Kind.RECORD && !isJavac) {
            fields.sort(Comparator.comparingInt(
                    field -> info.components().indexOf(field.getSimpleName().toString())));
        }
        return fields;
    }

    private static String arity(ExecutableElement executable) {
        return executable.getSimpleName().toString()
                + '/'
                + executable.getParameters().size();
    }

    // An explicit accessor does not get its component's annotations.
    private Member accessor(Member accessor, RecordComponentElement component) {
        Site field = new Site(accessor.owner(), accessor.name(), "");
        Marks marks = accessor.marks().has(Mark.Coerces.class)
                        || component.getAnnotationMirrors().isEmpty()
                ? accessor.marks()
                : accessor.marks().and(markReader.read(component, field));

        return marks.all().isEmpty() ? accessor : accessor.with(accessor.type(), List.of(), marks);
    }

    private Member read(
            ExecutableElement executable, String arity, ClassInfo info, ClassFile file, boolean overloaded) {
        ClassFile.Entry compiled = file.entry(executable);
        boolean isConstructor = executable.getKind() == ElementKind.CONSTRUCTOR;
        // Only overloads need their parameters' types to tell them apart.
        String key = overloaded ? ClassFile.key(executable) : arity;
        Site site = anchors.add(new Site(info.name(), key, ""), executable, null);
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
                access(executable.getModifiers()),
                flags(executable),
                checked(executable),
                overloaded,
                markReader.read(executable, site),
                site);
    }

    private static List<String> parameterNames(ExecutableElement executable, ClassInfo info, ClassFile.Entry compiled) {
        // javac 25 gives no names to the parameters of a compact constructor in a class file.
        if (info.kind() == ClassInfo.Kind.RECORD
                && !executable.getParameters().isEmpty()
                && !isNamedAs(executable, info.components())
                && isCanonical(executable)) {
            return info.components();
        }
        List<String> stated = executable.getKind() == ElementKind.CONSTRUCTOR
                ? MarkReader.constructorProperties(executable)
                : List.of();
        return stated.isEmpty() && !compiled.parameterNames().contains("") ? compiled.parameterNames() : stated;
    }

    private static boolean isNamedAs(ExecutableElement executable, List<String> components) {
        return !components.isEmpty()
                && executable.getParameters().getFirst().getSimpleName().contentEquals(components.getFirst());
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
        for (Modifier modifier : element.getModifiers()) {
            switch (modifier) {
                case STATIC -> flags.add(Member.Flag.STATIC);
                case ABSTRACT -> flags.add(Member.Flag.ABSTRACT);
                case FINAL -> flags.add(Member.Flag.FINAL);
                case TRANSIENT -> flags.add(Member.Flag.TRANSIENT);
                default -> {}
            }
        }
        if (elements.isDeprecated(element)) {
            flags.add(Member.Flag.DEPRECATED);
        }
        if (element instanceof ExecutableElement executable && executable.isVarArgs()) {
            flags.add(Member.Flag.VARARGS);
        }
        return flags;
    }

    private static Member.Checked checked(ExecutableElement executable) {
        Member.Checked widest = Member.Checked.NONE;
        for (TypeMirror thrown : executable.getThrownTypes()) {
            widest = Collections.max(List.of(widest, checked(thrown)));
        }
        return widest;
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
