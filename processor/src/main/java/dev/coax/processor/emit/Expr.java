package dev.coax.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.coax.processor.model.Type;

/** A Java expression, and what is known of its value. */
record Expr(CodeBlock code, Type type, Presence presence, Form form) {
    /** When it may be null. */
    enum Presence {
        NEVER_NULL,
        /** Only as the placeholder after a problem. */
        NULL_IF_FAILED,
        MAYBE_NULL
    }

    /** How it may be used in other expressions. */
    enum Form {
        /** A variable, a literal or one accessor: cheap and safe to repeat. */
        SIMPLE,
        CALL,
        /** It needs parentheses before a dot or an operator. */
        OPERATION
    }

    Expr {
        presence = type.isPrimitive() ? Presence.NEVER_NULL : presence;
    }

    static Expr variable(String name, Type type, Presence presence) {
        return new Expr(CodeBlock.of("$L", name), type, presence, Form.SIMPLE);
    }

    static Expr call(Type type, Presence presence, String format, Object... arguments) {
        return new Expr(CodeBlock.of(format, arguments), type, presence, Form.CALL);
    }

    static Expr operation(Type type, Presence presence, String format, Object... arguments) {
        return new Expr(CodeBlock.of(format, arguments), type, presence, Form.OPERATION);
    }

    /** What a method of this type returns after a problem, and what an ignored parameter gets. */
    static CodeBlock placeholder(Type type) {
        if (!(type instanceof Type.Primitive primitive)) {
            return CodeBlock.of("null");
        }
        return switch (primitive) {
            case BOOLEAN -> CodeBlock.of("false");
            case BYTE, SHORT, CHAR -> CodeBlock.of("($L) 0", primitive);
            case LONG -> CodeBlock.of("0L");
            case FLOAT -> CodeBlock.of("0F");
            case DOUBLE -> CodeBlock.of("0D");
            default -> CodeBlock.of("0");
        };
    }

    boolean mayBeNull() {
        return presence != Presence.NEVER_NULL;
    }

    Expr known(Presence other) {
        return new Expr(code, type, other, form);
    }

    CodeBlock operand() {
        return form == Form.OPERATION ? CodeBlock.of("($L)", code) : code;
    }
}
