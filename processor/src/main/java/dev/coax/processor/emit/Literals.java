package dev.coax.processor.emit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.coax.processor.model.Type;
import java.util.Locale;

/** Values that are written straight into the source. */
final class Literals {
    private Literals() {}

    static Expr text(String text) {
        return simple(Type.STRING, "$S", text);
    }

    static Expr empty(Unit unit, Type container) {
        Snippet arguments = container.parts().stream()
                .map(part -> Snippet.of("$T", unit.type(part)))
                .collect(Snippet.joining(", "));
        return simple(container, "$T.<$L>of()", unit.className(((Type.Declared) container).name()), arguments);
    }

    /** A primitive value, or the name of an enum's constant. */
    static Expr of(Unit unit, Object value, Type type) {
        return type.unboxed() instanceof Type.Primitive primitive
                ? of(value, primitive)
                : simple(type, "$T.$L", unit.type(type), value);
    }

    private static Expr of(Object value, Type.Primitive primitive) {
        return switch (primitive) {
            case BYTE, SHORT -> Expr.operation(primitive, Expr.Presence.NEVER_NULL, "($L) $L", primitive, value);
            case CHAR -> simple(primitive, "'$L'", escape((Character) value));
            case LONG -> simple(primitive, "$LL", value);
            case FLOAT -> simple(primitive, "$LF", value);
            default -> simple(primitive, "$L", value);
        };
    }

    private static String escape(char c) {
        return c < ' ' || c == '\'' || c == '\\' ? "\\" + Integer.toOctalString(c) : String.valueOf(c);
    }

    private static Expr simple(Type type, String format, Object... arguments) {
        return new Expr(Snippet.of(format, arguments), type, Expr.Presence.NEVER_NULL, Expr.Form.SIMPLE);
    }

    /** Source text with Unicode escapes, so that the same bytes mean the same under any encoding. */
    static String ascii(String text) {
        if (new String(text.getBytes(US_ASCII), US_ASCII).equals(text)) {
            return text;
        }
        StringBuilder escaped = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                escaped.append(text, copied, i).append(String.format(Locale.ROOT, "\\u%04x", (int) text.charAt(i)));
                copied = i + 1;
            }
        }
        return escaped.append(text, copied, text.length()).toString();
    }
}
