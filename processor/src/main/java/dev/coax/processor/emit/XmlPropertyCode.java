package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.XmlForm;
import dev.coax.processor.model.plan.XmlProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The constants and statements for one property of a class that is bound to XML. */
final class XmlPropertyCode {
    private static final ClassName ITEMS = XmlNames.runtime("Items");

    /** The constant of each option's part. */
    final List<String> parts = new ArrayList<>();

    final List<FieldSpec> constants = new ArrayList<>();

    private final Unit unit;
    private final XmlNames names;
    private final XmlAccess access;
    private final XmlProperty property;
    private final List<CodeBlock> codecs = new ArrayList<>();
    private final Type one;
    private final boolean isChoice;
    private final CodeBlock writer;

    XmlPropertyCode(Unit unit, XmlNames names, XmlAccess access, Set<String> taken, XmlProperty property) {
        this.unit = unit;
        this.names = names;
        this.access = access;
        this.property = property;
        this.one = Objects.requireNonNullElse(property.item(), property.type());
        List<XmlProperty.Option> options = property.options();
        for (XmlProperty.Option option : options) {
            String words = options.size() > 1 ? option.tag().local() : property.name();
            String part = XmlNames.fresh(taken, words, "");
            constants.add(XmlNames.constant(XmlNames.runtime("Part"), part, part(option)));
            parts.add(part);
            XmlForm form = option.form();
            if (XmlNames.isNamed(form)) {
                codecs.add(names.codec(form, part, false));
            } else {
                String codec = XmlNames.fresh(taken, words, "_FORM");
                var type = XmlNames.runtime(form.isText() ? "Simple" : "Codec", unit.type(form.type()));
                constants.add(XmlNames.constant(type, codec, names.codec(form, part, true)));
                codecs.add(CodeBlock.of("$N", codec));
            }
        }
        XmlForm first = options.getFirst().form();
        boolean isNarrower = XmlNames.isNamed(first)
                && !first.type().equals(one.boxed())
                && one.parts().isEmpty();
        this.isChoice = options.size() > 1 || first instanceof XmlForm.Boxed || isNarrower;
        this.writer = isChoice ? choice(XmlNames.fresh(taken, property.name(), "_CHOICE")) : codecs.getFirst();
    }

    private CodeBlock part(XmlProperty.Option option) {
        CodeBlock.Builder part = switch (property.kind()) {
            case ELEMENT -> names.element(option.tag()).toBuilder();
            case ATTRIBUTE ->
                CodeBlock.builder()
                        .add(
                                "$L.attribute($S)",
                                names.namespace(option.tag().namespace()),
                                option.tag().local());
            case VALUE -> CodeBlock.builder().add("$T.value()", XmlNames.runtime("Part"));
        };
        part.add(parts.isEmpty() ? "" : ".alternative()")
                .add(isRepeated() ? ".repeated()" : "")
                .add(isPrimitive() ? ".primitive()" : "")
                .add(option.isNillable() ? ".nillable()" : "")
                .add(property.isSensitive() ? ".sensitive()" : "")
                .add(property.isId() ? ".id()" : "")
                .add(property.isLink() && isRead() ? ".link()" : "");
        if (option.defaultText() != null) {
            part.add(".orElse($S)", option.defaultText());
        }
        XmlProperty.Wrapper wrapper = property.wrapper();
        if (wrapper != null) {
            part.add(".within($L$L)", names.element(wrapper.tag()), wrapper.isNillable() ? ".nillable()" : "");
        }
        return part.build();
    }

    private CodeBlock choice(String name) {
        CodeBlock.Builder choice = CodeBlock.builder().add("new $T()$>$>", XmlNames.runtime("Choice"));
        for (int i = 0; i < parts.size(); i++) {
            XmlForm form = property.options().get(i).form();
            CodeBlock codec = XmlNames.isNamed(form) ? names.codec(form, "", true) : codecs.get(i);
            choice.add("\n.or($N, $L", parts.get(i), codec)
                    .add(
                            form instanceof XmlForm.Boxed
                                    ? CodeBlock.of(")")
                                    : CodeBlock.of(", $L)", names.classLiteral(form.type())));
        }
        constants.add(XmlNames.constant(
                XmlNames.runtime("Choice"), name, choice.add("$<$<").build()));
        return CodeBlock.of("$N", name);
    }

    private boolean isRepeated() {
        return property.item() != null && !property.isList();
    }

    private boolean isPrimitive() {
        return property.type().isPrimitive() && isRead();
    }

    /** A property with only a getter is computed, unless it gives a collection to fill. */
    private boolean isRead() {
        return property.setter() != null || (property.item() != null && !(property.type() instanceof Type.Array));
    }

    /** Reads the option of this number. */
    CodeBlock read(int option) {
        XmlForm form = property.options().get(option).form();
        CodeBlock codec = codecs.get(option);
        if (!isRead()) {
            return CodeBlock.of("$L.read(in)", codec);
        }
        if (property.isList()) {
            return CodeBlock.of("in.addAll($L.read(in))", codec);
        }
        CodeBlock value = one.isPrimitive()
                ? CodeBlock.of("in.require($L, $L)", codec, zero())
                : isString(form) ? CodeBlock.of("in.text()") : CodeBlock.of("$L.read(in)", codec);
        if (property.item() != null || property.isLink()) {
            return CodeBlock.of("in.add($L)", value);
        }
        return set(form.type().equals(one.boxed()) ? value : cast(value));
    }

    private static boolean isString(XmlForm form) {
        return form instanceof XmlForm.Leaf leaf && leaf.type().is(String.class);
    }

    private CodeBlock cast(CodeBlock value) {
        return CodeBlock.of("$T.<$T>as($L)", ITEMS, unit.type(one.boxed()), value);
    }

    private CodeBlock zero() {
        return CodeBlock.of(
                switch ((Type.Primitive) one) {
                    case BOOLEAN -> "false";
                    case LONG -> "0L";
                    case FLOAT -> "0f";
                    case DOUBLE -> "0d";
                    case INT -> "0";
                    default -> "(" + one + ") 0";
                });
    }

    private CodeBlock set(CodeBlock value) {
        return access.set(Objects.requireNonNull(property.setter()), property.type(), value);
    }

    private CodeBlock get(String object) {
        Member getter = property.getter();
        return getter == null ? CodeBlock.of("($T) null", unit.type(property.type())) : access.get(getter, object);
    }

    /** Sets a collection or a link to its items. */
    Optional<CodeBlock> fill() {
        if (!isRead() || (property.item() == null && !property.isLink())) {
            return Optional.empty();
        }
        if (property.item() == null) {
            return Optional.of(set(cast(CodeBlock.of("items.getFirst()"))));
        }
        if (property.type() instanceof Type.Array) {
            return Optional.of(set(CodeBlock.of("$T.array($L, items)", ITEMS, names.classLiteral(property.type()))));
        }
        if (property.setter() == null) {
            return Optional.of(
                    CodeBlock.of("$T.kept($T.into($L, items), $L)", ITEMS, ITEMS, get("target"), get("target")));
        }
        Name made =
                XmlProperty.collectionFor(unit.search.types(), property.type()).orElseThrow();
        // A getter may give a view or a copy, so a setter is given a collection of its own.
        CodeBlock existing = property.setter().kind() == Member.Kind.FIELD
                ? get("target")
                : CodeBlock.of("($T) null", unit.type(property.type()));
        return Optional.of(set(
                made.simple().equals("ArrayList")
                        ? CodeBlock.of("$T.list($L, items)", ITEMS, existing)
                        : CodeBlock.of("$T.collection($L, items, $T::new)", ITEMS, existing, unit.className(made))));
    }

    /** Whether a primitive has a value before it is read. */
    Optional<CodeBlock> isPreset() {
        return !isPrimitive() || property.getter() == null
                ? Optional.empty()
                : Optional.of(one == Type.Primitive.BOOLEAN ? get("target") : CodeBlock.of("$L != 0", get("target")));
    }

    Optional<CodeBlock> write() {
        if (property.getter() == null) {
            return Optional.empty();
        }
        if (!isRepeated() && !isChoice && isString(property.options().getFirst().form())) {
            return Optional.of(CodeBlock.of("out.write($N, $L)", parts.getFirst(), written()));
        }
        String method = isRepeated() ? "writeEach" : "write";
        return Optional.of(CodeBlock.of("out.$L($N, $L, $L)", method, parts.getFirst(), writer, written()));
    }

    private CodeBlock written() {
        XmlForm form = property.options().getFirst().form();
        Type each = (form instanceof XmlForm.Listed listed ? listed.inner() : form).type();
        boolean fits = isChoice || each.equals(one.boxed()) || each.is(Object.class);
        if (property.item() == null) {
            return fits ? get("source") : CodeBlock.of("$T.as($L)", ITEMS, get("source"));
        }
        boolean isUsable = isRepeated()
                ? fits && !(property.type() instanceof Type.Array)
                : form.type().equals(property.type());
        return isUsable ? get("source") : CodeBlock.of("$T.of($L)", ITEMS, get("source"));
    }

    CodeBlock id() {
        return CodeBlock.of("out.print($L, $L)", codecs.getFirst(), written());
    }
}
