package dev.coax.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.XmlForm;
import dev.coax.processor.model.plan.XmlPlan;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** What the classes and constants of one XML binding are called, and the expressions for its forms. */
final class XmlNames {
    private final Unit unit;
    private final Map<Name, ClassName> nested = new HashMap<>();
    private final Map<String, String> namespaces = new HashMap<>();

    /** The constants of the outer class, which those of a nested one must not hide. */
    final Set<String> constants = new HashSet<>(Set.of("MEMBERS", "FALLBACK", "TYPE"));

    XmlNames(Unit unit, XmlPlan plan) {
        this.unit = unit;
        // Class files of names that differ only in case would overwrite each other on some systems.
        Set<String> taken = new HashSet<>();
        for (Name type : plan.classes().keySet()) {
            String simple = type.simple();
            for (int i = 2; !taken.add(simple.toLowerCase(Locale.ROOT)); i++) {
                simple = type.simple() + i;
            }
            nested.put(type, Support.className(unit.name).nestedClass(simple + "_"));
        }
        plan.prefixes()
                .forEach((uri, prefix) ->
                        namespaces.put(uri, fresh(constants, prefix.isEmpty() ? "own" : prefix, "_NS")));
    }

    static ClassName runtime(String simpleName) {
        return ClassName.get("dev.coax.xml.binding", simpleName);
    }

    static TypeName runtime(String simpleName, TypeName argument) {
        return ParameterizedTypeName.get(runtime(simpleName), argument);
    }

    /** A constant's name that is not yet taken, and now is. */
    static String fresh(Set<String> taken, String words, String suffix) {
        String plain = SourceNames.constant(words).replaceAll("[^A-Z0-9_]", "_") + suffix;
        String wanted = Character.isLetter(plain.charAt(0)) ? plain : "X" + plain;
        String name = wanted;
        for (int i = 2; !taken.add(name); i++) {
            name = wanted + "_" + i;
        }
        return name;
    }

    static FieldSpec constant(TypeName type, String name, CodeBlock value) {
        return FieldSpec.builder(type, name, Modifier.STATIC, Modifier.FINAL)
                .initializer(value)
                .build();
    }

    ClassName classFor(Name type) {
        return Objects.requireNonNull(nested.get(type));
    }

    String constantFor(String namespace) {
        return Objects.requireNonNull(namespaces.get(namespace));
    }

    CodeBlock namespace(String uri) {
        return uri.isEmpty() ? CodeBlock.of("$T.NONE", runtime("Namespace")) : CodeBlock.of("$N", constantFor(uri));
    }

    CodeBlock element(XmlPlan.Tag tag) {
        return CodeBlock.of("$L.element($S)", namespace(tag.namespace()), tag.local());
    }

    /** The codecs of the classes, as arguments. */
    CodeBlock types(List<Name> classes) {
        return classes.stream()
                .map(type -> CodeBlock.of("$T.TYPE", classFor(type)))
                .collect(CodeBlock.joining(",$W"));
    }

    CodeBlock classLiteral(Type type) {
        return CodeBlock.of("$T.class", erased(type));
    }

    private TypeName erased(Type type) {
        if (type instanceof Type.Array array) {
            return ArrayTypeName.of(erased(array.element()));
        }
        return type instanceof Type.Declared declared ? unit.className(declared.name()) : unit.type(type);
    }

    /** Whether the form's expression makes nothing, and so needs no constant. */
    static boolean isNamed(XmlForm form) {
        return form instanceof XmlForm.Complex
                || form instanceof XmlForm.Enumerated
                || (form instanceof XmlForm.Leaf leaf && leaf.schemaType() == null);
    }

    /** The codec of a form, for the part of this name. In an initialiser, another class's is not touched yet. */
    CodeBlock codec(XmlForm form, String part, boolean isInInitializer) {
        if (form instanceof XmlForm.Leaf leaf) {
            String method = leaf.codec().equals("XML_CALENDAR")
                    ? "xmlCalendar"
                    : leaf.codec().toLowerCase(Locale.ROOT);
            return leaf.schemaType() == null
                    ? CodeBlock.of("$T.$L", runtime("Simples"), leaf.codec())
                    : CodeBlock.of("$T.$L($S)", runtime("Simples"), method, leaf.schemaType());
        }
        if (form instanceof XmlForm.Reference reference) {
            return CodeBlock.of("$T.reference($L)", runtime("Simple"), classLiteral(reference.target()));
        }
        if (form instanceof XmlForm.Around around) {
            return around(around, codec(around.inner(), part, isInInitializer), part);
        }
        CodeBlock own = CodeBlock.of("$T.TYPE", classFor(((Type.Declared) form.type()).name()));
        return isInInitializer && !form.isText() ? CodeBlock.of("$T.later(() -> $L)", runtime("Codec"), own) : own;
    }

    private CodeBlock around(XmlForm.Around form, CodeBlock inner, String part) {
        if (form instanceof XmlForm.Adapted adapted) {
            ClassName adapter = unit.className(adapted.adapter());
            ClassName maker = runtime(form.isText() ? "Simple" : "Codec");
            return CodeBlock.of("$T.adapted($L, $T.class, $T::new)", maker, inner, adapter, adapter);
        }
        if (form instanceof XmlForm.Boxed boxed) {
            ClassName scope = boxed.scope() == null
                    ? Support.className(XmlForm.Boxed.ELEMENT).nestedClass("GlobalScope")
                    : unit.className(boxed.scope());
            CodeBlock declared = classLiteral(boxed.inner().type());
            return CodeBlock.of("$T.boxed($L, $N, $L, $T.class)", runtime("Codec"), inner, part, declared, scope);
        }
        return CodeBlock.of("$T.list($L)", runtime("Simple"), inner);
    }
}
