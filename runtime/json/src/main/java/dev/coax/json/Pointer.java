package dev.coax.json;

import dev.coax.json.spi.Syntax;
import java.util.List;
import tools.jackson.core.JsonPointer;

/** The steps of a JSON pointer: keys, or indexes where the document has an array. */
record Pointer(List<String> steps) {
    static final Pointer TOP = new Pointer(List.of());

    static Pointer of(String text) {
        return new Pointer(Syntax.steps(text));
    }

    boolean isTop() {
        return steps.isEmpty();
    }

    Pointer first(int count) {
        return new Pointer(steps.subList(0, count));
    }

    /** What a sentence calls the value after this many steps. */
    String name(int count) {
        return count == 0 ? "The document" : "The value at " + text(count);
    }

    String text(int count) {
        JsonPointer text = JsonPointer.empty();
        for (String step : steps.subList(0, count)) {
            text = text.appendProperty(step);
        }
        return text.toString();
    }
}
