package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.XmlClass;
import dev.coax.processor.model.plan.XmlPlan;
import dev.coax.processor.model.plan.XmlProperty;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the nested class that reads and writes one class's own properties. */
final class XmlBeanClass {
    private final Unit unit;
    private final XmlNames names;
    private final XmlPlan plan;
    private final XmlClass.Bean bean;
    private final TypeSpec.Builder spec;
    private final TypeName type;
    private final XmlAccess access;
    private final List<XmlPropertyCode> properties = new ArrayList<>();

    XmlBeanClass(Unit unit, XmlNames names, XmlPlan plan, XmlClass.Bean bean, TypeSpec.Builder spec) {
        this.unit = unit;
        this.names = names;
        this.plan = plan;
        this.bean = bean;
        this.spec = spec;
        this.type = unit.className(bean.name());
        Set<String> taken = new HashSet<>(names.constants);
        this.access = new XmlAccess(unit, names, taken);
        bean.properties()
                .forEach(property -> properties.add(new XmlPropertyCode(unit, names, access, taken, property)));
    }

    /** Fills in the class, and tells whether it needs handles. */
    boolean write() {
        spec.superclass(XmlNames.runtime("Complex", type)).addMethod(constructor());
        if (bean.maker() != null) {
            CodeBlock made = access.make(bean.maker(), Type.declared(bean.name()));
            spec.addMethod(
                    hook("create").returns(type).addStatement("return $L", made).build());
        }
        addReading();
        addWriting("writeAttributes", true);
        addWriting("writeContent", false);
        addId();
        addSubtypes();
        bean.callbacks().forEach(this::addCallback);
        properties.forEach(property -> spec.addFields(property.constants));
        ClassName self = names.classFor(bean.name());
        spec.addFields(access.handles()).addField(XmlNames.constant(self, "TYPE", CodeBlock.of("new $T()", self)));
        return !access.handles().isEmpty();
    }

    private static MethodSpec.Builder hook(String name) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .addException(Throwable.class);
    }

    private MethodSpec constructor() {
        CodeBlock.Builder call = CodeBlock.builder()
                .add(
                        "super($T.class, $L, $S, ",
                        type,
                        names.namespace(bean.typeName().namespace()),
                        bean.typeName().local())
                .add(bean.base() == null ? CodeBlock.of("null") : CodeBlock.of("$T.TYPE", names.classFor(bean.base())));
        properties.forEach(property -> property.parts.forEach(part -> call.add(",$W$N", part)));
        return MethodSpec.constructorBuilder()
                .addStatement(call.add(")").build())
                .build();
    }

    private int inheritedParts() {
        int count = 0;
        for (Name next = bean.base(); plan.classes().get(next) instanceof XmlClass.Bean base; next = base.base()) {
            count +=
                    base.properties().stream().mapToInt(p -> p.options().size()).sum();
        }
        return count;
    }

    private void addReading() {
        CodeBlock.Builder reads = CodeBlock.builder();
        CodeBlock.Builder fills = CodeBlock.builder();
        CodeBlock.Builder presets = CodeBlock.builder();
        int next = inheritedParts();
        for (XmlPropertyCode property : properties) {
            int first = next;
            property.fill().ifPresent(fill -> fills.add("case $L -> $L;\n", first, fill));
            property.isPreset().ifPresent(test -> presets.add("case $L -> $L;\n", first, test));
            for (int option = 0; option < property.parts.size(); option++) {
                reads.add("case $L -> $L;\n", next++, property.read(option));
            }
        }
        addSwitch(
                hook("read")
                        .addParameter(XmlNames.runtime("XmlIn"), "in")
                        .addParameter(type, "target")
                        .addParameter(int.class, "part"),
                "",
                reads,
                "super.read(in, target, part)");
        addSwitch(
                hook("fill")
                        .addParameter(type, "target")
                        .addParameter(int.class, "part")
                        .addParameter(ParameterizedTypeName.get(List.class, Object.class), "items"),
                "",
                fills,
                "super.fill(target, part, items)");
        addSwitch(
                hook("isPreset")
                        .returns(boolean.class)
                        .addParameter(type, "target")
                        .addParameter(int.class, "part"),
                "return ",
                presets,
                "super.isPreset(target, part)");
    }

    private void addSwitch(MethodSpec.Builder method, String lead, CodeBlock.Builder cases, String otherwise) {
        if (!cases.isEmpty()) {
            String end = lead.isEmpty() ? "" : ";";
            spec.addMethod(method.addCode(
                            "$Lswitch (part) {\n$>$Ldefault -> $L;\n$<}$L\n", lead, cases.build(), otherwise, end)
                    .build());
        }
    }

    private void addWriting(String name, boolean ofAttributes) {
        CodeBlock.Builder writes = CodeBlock.builder();
        for (int i = 0; i < properties.size(); i++) {
            if ((bean.properties().get(i).kind() == XmlProperty.Kind.ATTRIBUTE) == ofAttributes) {
                properties.get(i).write().ifPresent(writes::addStatement);
            }
        }
        if (!writes.isEmpty()) {
            MethodSpec.Builder method =
                    hook(name).addParameter(XmlNames.runtime("XmlOut"), "out").addParameter(type, "source");
            if (bean.base() != null) {
                method.addStatement("super.$L(out, source)", name);
            }
            spec.addMethod(method.addCode(writes.build()).build());
        }
    }

    private void addId() {
        for (int i = 0; i < properties.size(); i++) {
            if (bean.properties().get(i).isId()) {
                spec.addMethod(hook("id")
                        .returns(String.class)
                        .addParameter(XmlNames.runtime("XmlOut"), "out")
                        .addParameter(type, "source")
                        .addStatement("return $L", properties.get(i).id())
                        .build());
                return;
            }
        }
    }

    private void addSubtypes() {
        List<Name> subtypes = plan.subtypes().getOrDefault(bean.name(), List.of());
        if (!subtypes.isEmpty()) {
            TypeName any = XmlNames.runtime("Named", WildcardTypeName.subtypeOf(Object.class));
            spec.addMethod(MethodSpec.methodBuilder("subtypes")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PROTECTED)
                    .returns(ParameterizedTypeName.get(ClassName.get(List.class), any))
                    .addStatement("return $T.<$T>of($L)", List.class, any, names.types(subtypes))
                    .build());
        }
    }

    // There is no Marshaller or Unmarshaller to give it.
    private void addCallback(Member callback) {
        CodeBlock none = CodeBlock.of(
                "($T) null", unit.type(callback.parameters().getFirst().type()));
        MethodSpec.Builder method = hook(callback.name()).addParameter(type, "object");
        if (callback.parameters().size() == 1) {
            method.addStatement(access.call(callback, "object", none));
        } else {
            method.addParameter(Object.class, "parent")
                    .addStatement(access.call(callback, "object", none, CodeBlock.of("parent")));
        }
        spec.addMethod(method.build());
    }
}
