package dev.coax.infer;

import dev.coax.infer.text.Hidden;
import java.util.Map;

/** Prints a counting type on one line: {@code {text: Null^1 + [Str^4]^2}^4}. */
final class Notation {
    private static final String MARKS = "{}[]:,^\"\\";

    private final StringBuilder line = new StringBuilder();

    private Notation() {}

    static String of(CountingType type) {
        Notation notation = new Notation();
        notation.print(type);
        return notation.line.toString();
    }

    /** A key as it is, or as a JSON string where it could be misread or would not show. */
    static String key(String key) {
        boolean isBare = !key.isEmpty()
                && !key.equals("*")
                && key.equals(key.strip())
                && key.codePoints().allMatch(c -> !Hidden.is(c) && MARKS.indexOf(c) < 0);
        return isBare ? key : '"' + Hidden.escape(key.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    private void print(CountingType type) {
        String separator = "";
        for (Addend addend : type.addends()) {
            line.append(separator);
            print(addend);
            line.append('^').append(addend.count());
            separator = " + ";
        }
        if (separator.isEmpty()) {
            line.append('0');
        }
    }

    private void print(Addend addend) {
        switch (addend) {
            case Addend.Null _ -> line.append("Null");
            case Addend.Bool _ -> line.append("Bool");
            case Addend.Num _ -> line.append("Num");
            case Addend.Str _ -> line.append("Str");
            case Addend.Array arrays -> enclose("[", arrays.elements(), "]");
            case Addend.Dictionary maps -> enclose("{*: ", maps.values(), "}");
            case Addend.Rec records -> {
                line.append('{');
                String separator = "";
                for (Map.Entry<String, CountingType> field : records.fields().entrySet()) {
                    enclose(separator + key(field.getKey()) + ": ", field.getValue(), "");
                    separator = ", ";
                }
                line.append('}');
            }
        }
    }

    private void enclose(String before, CountingType type, String after) {
        line.append(before);
        print(type);
        line.append(after);
    }
}
