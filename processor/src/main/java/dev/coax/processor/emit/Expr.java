package dev.coax.processor.emit;

import dev.coax.processor.model.Type;

/** A Java expression, and what is known of its value. */
record Expr(Snippet code, Type type, Presence presence, Form form) {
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
        return new Expr(Snippet.of("$L", name), type, presence, Form.SIMPLE);
    }

    static Expr call(Type type, Presence presence, String format, Object... arguments) {
        return new Expr(Snippet.of(format, arguments), type, presence, Form.CALL);
    }

    static Expr operation(Type type, Presence presence, String format, Object... arguments) {
        return new Expr(Snippet.of(format, arguments), type, presence, Form.OPERATION);
    }

    /** What a method of this type returns after a problem, and what an ignored parameter gets. */
    static Snippet placeholder(Type type) {
        if (!(type instanceof Type.Primitive primitive)) {
            return Snippet.of("null");
        }
        return switch (primitive) {
            case BOOLEAN -> Snippet.of("false");
            case BYTE, SHORT, CHAR -> Snippet.of("($L) 0", primitive);
            case LONG -> Snippet.of("0L");
            case FLOAT -> Snippet.of("0F");
            case DOUBLE -> Snippet.of("0D");
            default -> Snippet.of("0");
        };
    }

    boolean mayBeNull() {
        return presence != Presence.NEVER_NULL;
    }

    Expr known(Presence other) {
        return new Expr(code, type, other, form);
    }

    Snippet operand() {
        return form == Form.OPERATION ? Snippet.of("($L)", code) : code;
    }
}
