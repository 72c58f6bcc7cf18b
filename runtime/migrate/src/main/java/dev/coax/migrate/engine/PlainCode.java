package dev.coax.migrate.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves, from its bytecode, that a class only stores and returns the objects that it is given. It may check them for
 * null, copy a list of them, and do as it likes with text, numbers and dates.
 */
final class PlainCode {
    private static final Set<String> HARMLESS = Set.of(
            "java/lang/Object.<init>",
            "java/lang/Record.<init>",
            "java/lang/String.equals",
            "java/util/ArrayList.<init>",
            "java/util/Collections.unmodifiableList",
            "java/util/Collections.unmodifiableSet",
            "java/util/List.copyOf",
            "java/util/Objects.requireNonNull",
            "java/util/Optional.of",
            "java/util/Optional.ofNullable");

    private PlainCode() {}

    /** Whether these methods are plain, and all that a record has for its components. {@code new} is constructors. */
    static boolean isPlain(Class<?> type, Set<String> methods) {
        Set<String> names = new HashSet<>(methods);
        if (type.isRecord()) {
            names.add("new");
            for (RecordComponent component : type.getRecordComponents()) {
                names.add(component.getName());
            }
        }
        if (names.remove("new")) {
            names.add(ConstantDescs.INIT_NAME);
        }
        Set<String> unseen = new HashSet<>(names);
        for (Class<?> each = type;
                each != null && each != Object.class && each != Record.class;
                each = each.getSuperclass()) {
            List<MethodModel> declared = methodsOf(each);
            if (declared == null) {
                return false;
            }
            for (MethodModel method : declared) {
                String name = method.methodName().stringValue();
                if (names.contains(name) && !isPlain(method, each)) {
                    return false;
                }
                unseen.remove(name);
            }
        }
        // What is left is a field, or else inherited from an interface.
        return unseen.stream()
                .noneMatch(name -> List.of(type.getMethods()).stream()
                        .anyMatch(method -> method.getName().equals(name)));
    }

    private static @Nullable List<MethodModel> methodsOf(Class<?> type) {
        try (InputStream in = type.getResourceAsStream('/' + internalName(type) + ".class")) {
            return in == null ? null : ClassFile.of().parse(in.readAllBytes()).methods();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isPlain(MethodModel method, Class<?> owner) {
        CodeModel code = method.code().orElse(null);
        if (code == null) {
            return false;
        }
        boolean onThis = false;
        boolean onSet = false;
        boolean isInstance = (method.flags().flagsMask() & ClassFile.ACC_STATIC) == 0;
        for (CodeElement element : code) {
            if (element instanceof Instruction instruction) {
                if (!(onSet && copiesSet(instruction)) && !isPlain(instruction, onThis, owner)) {
                    return false;
                }
                onThis = isInstance && instruction.opcode() == Opcode.ALOAD_0;
                onSet = loadsSet(instruction, method);
            } else if (element instanceof LabelTarget) {
                onThis = false;
                onSet = false;
            }
        }
        return true;
    }

    // Stand-ins may be equal, so a set made of anything but a set would drop some.
    private static boolean copiesSet(Instruction instruction) {
        return instruction instanceof InvokeInstruction call
                && call.owner().asSymbol().equals(ConstantDescs.CD_Set)
                && call.name().equalsString("copyOf");
    }

    private static boolean loadsSet(Instruction instruction, MethodModel method) {
        if (instruction instanceof FieldInstruction field) {
            return field.typeSymbol().equals(ConstantDescs.CD_Set);
        }
        int slot = (method.flags().flagsMask() & ClassFile.ACC_STATIC) == 0 ? 1 : 0;
        for (ClassDesc parameter : method.methodTypeSymbol().parameterList()) {
            if (instruction instanceof LoadInstruction load && load.slot() == slot) {
                return parameter.equals(ConstantDescs.CD_Set);
            }
            slot += TypeKind.from(parameter).slotSize();
        }
        return false;
    }

    private static boolean isPlain(Instruction instruction, boolean onThis, Class<?> owner) {
        Opcode opcode = instruction.opcode();
        return switch (instruction) {
            case InvokeInstruction call -> isPlain(call, owner);
            case InvokeDynamicInstruction call -> takesOnlyValues(call.typeSymbol());
            default ->
                switch (opcode) {
                    case GETFIELD -> onThis;
                    case IF_ACMPEQ, IF_ACMPNE, INSTANCEOF, ARRAYLENGTH, AALOAD, AASTORE, PUTSTATIC -> false;
                    default -> true;
                };
        };
    }

    private static boolean isPlain(InvokeInstruction call, Class<?> owner) {
        String callee = call.owner().asInternalName();
        String name = call.name().stringValue();
        boolean constructs = name.equals(ConstantDescs.INIT_NAME);
        // Every constructor of the class and its superclasses is checked in turn.
        if (HARMLESS.contains(callee + '.' + name)
                || (constructs
                        && (callee.equals(internalName(owner))
                                || callee.equals(internalName(owner.getSuperclass()))))) {
            return true;
        }
        return takesOnlyValues(call.typeSymbol())
                && (constructs
                        || call.opcode() == Opcode.INVOKESTATIC
                        || isValue(call.owner().asSymbol()));
    }

    private static boolean takesOnlyValues(MethodTypeDesc method) {
        return method.parameterList().stream().allMatch(PlainCode::isValue);
    }

    private static boolean isValue(ClassDesc type) {
        return type.isPrimitive()
                || type.descriptorString()
                        .matches("Ljava/(math/.*|time/.*|lang/(String|Long|Integer|Double|Boolean)|util/Locale);");
    }

    private static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }
}
