package dev.coax.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Uses a class's members directly where Java allows that, and else through constant handles, as JAXB may use any. */
final class XmlAccess {
    private final Unit unit;
    private final XmlNames names;
    private final Set<String> taken;
    private final Map<String, String> known = new HashMap<>();
    private final List<FieldSpec> handles = new ArrayList<>();

    XmlAccess(Unit unit, XmlNames names, Set<String> taken) {
        this.unit = unit;
        this.names = names;
        this.taken = taken;
    }

    List<FieldSpec> handles() {
        return handles;
    }

    private boolean isOpen(Member member) {
        return member.isAccessibleFrom(unit.name.packageName());
    }

    CodeBlock get(Member getter, String object) {
        if (getter.kind() != Member.Kind.FIELD) {
            return result(getter, call(getter, object));
        }
        if (isOpen(getter)) {
            return CodeBlock.of("$L.$N", receiver(getter, object), unit.use(getter));
        }
        return result(getter, CodeBlock.of("$N.get($L)", field(getter), getter.isStatic() ? "" : object));
    }

    /** A handle is fast only if it is given a primitive as that very type. */
    CodeBlock set(Member setter, Type type, CodeBlock given) {
        boolean isField = setter.kind() == Member.Kind.FIELD;
        boolean isFinal = isField && setter.is(Member.Flag.FINAL);
        boolean isCast = type.isPrimitive() && (!isOpen(setter) || isFinal || setter.overloaded());
        CodeBlock value = isCast ? CodeBlock.of("($T) $L", unit.type(type), given) : given;
        if (isFinal) {
            CodeBlock find =
                    CodeBlock.of("setter($L, $S, field -> field.setAccessible(true))", owner(setter), setter.name());
            return CodeBlock.of("$N.invoke(target, $L)", handle(MethodHandle.class, setter, "_SETTER", find), value);
        }
        if (!isField) {
            // Among overloads, an argument's type must not be left to inference.
            return call(
                    setter,
                    "target",
                    setter.overloaded() && !isCast
                            ? CodeBlock.of("$T.<$T>as($L)", XmlNames.runtime("Items"), unit.type(type), value)
                            : value);
        }
        return isOpen(setter)
                ? CodeBlock.of("target.$N = $L", unit.use(setter), value)
                : CodeBlock.of("$N.set(target, $L)", field(setter), value);
    }

    CodeBlock make(Member maker, Type type) {
        if (isOpen(maker) && maker.kind() == Member.Kind.CONSTRUCTOR) {
            unit.use(maker);
            return CodeBlock.of("new $T()", unit.type(type));
        }
        if (maker.kind() == Member.Kind.CONSTRUCTOR) {
            String handle =
                    handle(MethodHandle.class, maker, "_CONSTRUCTOR", CodeBlock.of("constructor($L)", owner(maker)));
            return CodeBlock.of("($T) $N.invoke()", unit.type(type), handle);
        }
        boolean isExact = isOpen(maker) && maker.type().plain().equals(type);
        return isExact ? call(maker, "") : CodeBlock.of("($T) $L", unit.type(type), call(maker, ""));
    }

    CodeBlock call(Member method, String object, CodeBlock... arguments) {
        List<CodeBlock> all = new ArrayList<>(List.of(arguments));
        if (isOpen(method)) {
            return CodeBlock.of("$L.$N($L)", receiver(method, object), unit.use(method), CodeBlock.join(all, ", "));
        }
        if (!method.isStatic()) {
            all.addFirst(CodeBlock.of("$N", object));
        }
        CodeBlock.Builder find = CodeBlock.builder().add("method($L, $S", owner(method), method.name());
        method.parameters().forEach(parameter -> find.add(", $L", names.classLiteral(parameter.type())));
        String handle =
                handle(MethodHandle.class, method, "_METHOD", find.add(")").build());
        return CodeBlock.of("$N.invoke($L)", handle, CodeBlock.join(all, ", "));
    }

    private CodeBlock result(Member member, CodeBlock value) {
        return isOpen(member)
                ? value
                : CodeBlock.of("($T) $L", unit.type(member.type().plain()), value);
    }

    private CodeBlock receiver(Member member, String object) {
        return member.isStatic() ? CodeBlock.of("$T", unit.className(member.owner())) : CodeBlock.of("$N", object);
    }

    private CodeBlock owner(Member member) {
        return names.classLiteral(Type.declared(member.owner()));
    }

    private String field(Member field) {
        return handle(VarHandle.class, field, "_FIELD", CodeBlock.of("field($L, $S)", owner(field), field.name()));
    }

    private String handle(Class<?> type, Member member, String suffix, CodeBlock find) {
        return known.computeIfAbsent(member.owner().qualified() + " " + member.signature() + suffix, key -> {
            String name = XmlNames.fresh(taken, member.name(), suffix);
            handles.add(XmlNames.constant(ClassName.get(type), name, CodeBlock.of("MEMBERS.$L", find)));
            return name;
        });
    }
}
