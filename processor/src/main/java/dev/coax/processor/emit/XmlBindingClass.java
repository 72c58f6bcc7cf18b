package dev.coax.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.XmlClass;
import dev.coax.processor.model.plan.XmlPlan;
import dev.coax.processor.model.plan.XmlProperty;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes {@code XXml}, for a type {@code X} with {@code @XmlMessages}. Each class has a nested one, loaded on demand. */
final class XmlBindingClass {
    private static final ClassName BINDING = ClassName.get("dev.coax.xml", "XmlBinding");

    private final Unit unit;
    private final XmlPlan plan;
    private final XmlNames names;
    private boolean usesHandles;

    XmlBindingClass(Unit unit, XmlPlan plan) {
        this.unit = unit;
        this.plan = plan;
        this.names = new XmlNames(unit, plan);
    }

    void write(boolean sound) {
        TypeSpec.Builder spec = unit.spec()
                .addJavadoc("The XML bindings that {@link $T} asks for.\n", unit.className(plan.owner()))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        List<FieldSpec> roots =
                plan.roots().stream().map(root -> root(root, sound)).toList();
        if (sound) {
            plan.classes().values().forEach(each -> spec.addType(nested(each)));
            addShared(spec);
        }
        spec.addFields(roots);
    }

    private void addShared(TypeSpec.Builder spec) {
        plan.prefixes()
                .forEach((uri, prefix) -> spec.addField(
                        shared("Namespace", names.constantFor(uri), CodeBlock.of("$S, $S", prefix, uri))));
        if (usesHandles) {
            spec.addField(shared("Members", "MEMBERS", CodeBlock.of("$T.lookup()", MethodHandles.class)));
        }
        List<Name> opaque =
                plan.classes().keySet().stream().filter(this::isOpaque).toList();
        if (!opaque.isEmpty()) {
            CodeBlock classes = Stream.concat(plan.roots().stream().map(XmlPlan.Root::type), opaque.stream())
                    .distinct()
                    .map(type -> CodeBlock.of("$T.class", unit.className(type)))
                    .collect(CodeBlock.joining(",$W"));
            spec.addField(shared("Fallback", "FALLBACK", classes));
        }
    }

    private static FieldSpec shared(String runtimeClass, String name, CodeBlock arguments) {
        ClassName type = XmlNames.runtime(runtimeClass);
        return XmlNames.constant(type, name, CodeBlock.of("new $T($L)", type, arguments)).toBuilder()
                .addModifiers(Modifier.PRIVATE)
                .build();
    }

    private boolean isOpaque(Name type) {
        return plan.classes().get(type) instanceof XmlClass.Opaque;
    }

    private FieldSpec root(XmlPlan.Root root, boolean sound) {
        ClassName type = unit.className(root.type());
        String name = XmlNames.fresh(
                names.constants, root.isOwner() ? "instance" : root.type().simple(), "");
        CodeBlock value = sound
                ? CodeBlock.of(
                        "new $T<>($>$>\n$T.class,\n$L,\n$T.TYPE,\n$L,\n$T.of($L))$<$<",
                        BINDING,
                        type,
                        names.element(root.element()),
                        names.classFor(root.type()),
                        model(root),
                        List.class,
                        renamed(root.type()))
                : CodeBlock.of("null");
        return XmlNames.constant(ParameterizedTypeName.get(BINDING, type), name, value).toBuilder()
                .addModifiers(Modifier.PUBLIC)
                .build();
    }

    private CodeBlock model(XmlPlan.Root root) {
        List<Name> identified = root.reach().stream()
                .filter(type -> plan.classes().get(type) instanceof XmlClass.Bean bean
                        && bean.properties().stream().anyMatch(XmlProperty::isId))
                .toList();
        CodeBlock.Builder model = CodeBlock.builder()
                .add(
                        "new $T($L)",
                        XmlNames.runtime("Model"),
                        root.namespaces().stream().map(names::namespace).collect(CodeBlock.joining(",$W")));
        if (root.hasIds()) {
            model.add("$Z.withIds(() -> $T.of($L))", List.class, names.types(identified));
        }
        return model.add(root.hasReferences() ? "$Z.withReferences()" : "")
                .add(root.holdsSecrets() ? "$Z.withSecrets()" : "")
                .add(root.hasHooks() ? "$Z.withHooks()" : "")
                .add(root.reach().stream().anyMatch(this::isOpaque) ? "$Z.withFallback(FALLBACK)" : "")
                .build();
    }

    private CodeBlock renamed(Name root) {
        List<CodeBlock> pairs = new ArrayList<>();
        for (Name next = root; plan.classes().get(next) instanceof XmlClass.Bean bean; next = bean.base()) {
            bean.properties().stream()
                    .filter(property -> !property.label().equals(property.name()))
                    .forEach(property -> pairs.add(CodeBlock.of("$S, $S", property.name(), property.label())));
        }
        return CodeBlock.join(pairs, ",$W");
    }

    private TypeSpec nested(XmlClass bound) {
        TypeSpec.Builder spec = TypeSpec.classBuilder(names.classFor(bound.name()))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
        boolean isGeneric = switch (bound) {
            case XmlClass.Bean bean -> addBean(bean, spec);
            case XmlClass.Opaque opaque -> addOpaque(opaque, spec);
            case XmlClass.Constants constants -> {
                addConstants(constants, spec);
                yield false;
            }
        };
        if (isGeneric) {
            spec.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "{$S, $S}", "unchecked", "rawtypes")
                    .build());
        }
        return spec.build();
    }

    /** Fills in the class, and tells whether it has raw types or casts to generic ones. */
    private boolean addBean(XmlClass.Bean bean, TypeSpec.Builder spec) {
        boolean needsHandles = new XmlBeanClass(unit, names, plan, bean, spec).write();
        usesHandles |= needsHandles;
        return bean.properties().stream()
                .map(XmlProperty::type)
                .anyMatch(type -> !type.cooked().parts().isEmpty()
                        && (needsHandles || !type.cooked().equals(type)));
    }

    /** Fills in the class, and tells whether it has raw types. */
    private boolean addOpaque(XmlClass.Opaque opaque, TypeSpec.Builder spec) {
        ClassName type = unit.className(opaque.name());
        XmlPlan.Tag name = opaque.typeName();
        CodeBlock value =
                CodeBlock.of("FALLBACK.of($T.class, $L, $S)", type, names.namespace(name.namespace()), name.local());
        spec.addJavadoc("Bound by jaxb-runtime: $L.\n", opaque.reason().replaceAll("@(\\w+)", "{@code @$1}"))
                .addField(XmlNames.constant(XmlNames.runtime("Named", type), "TYPE", value));
        return !unit.search.types().info(opaque.name()).typeParameters().isEmpty();
    }

    private void addConstants(XmlClass.Constants constants, TypeSpec.Builder spec) {
        ClassName type = unit.className(constants.name());
        CodeBlock.Builder value = CodeBlock.builder()
                .add(
                        "new $T<>($T.class, $L",
                        XmlNames.runtime("Constants"),
                        type,
                        names.codec(constants.text(), "", true));
        constants.renamed().forEach((constant, text) -> value.add(",$W$S, $S", constant, text));
        spec.addField(XmlNames.constant(
                XmlNames.runtime("Constants", type), "TYPE", value.add(")").build()));
    }
}
