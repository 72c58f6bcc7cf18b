package dev.coax.json;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonPointer;

/** The steps of a JSON pointer: keys, or indexes where the document has an array. */
record Pointer(List<String> steps) {
    static final Pointer TOP = new Pointer(List.of());

    static Pointer of(String text) {
        if (!text.isEmpty() && !text.startsWith("/")) {
            throw new IllegalArgumentException("A JSON pointer starts with a slash, as in /" + text);
        }
        List<String> steps = new ArrayList<>();
        for (JsonPointer rest = JsonPointer.compile(text); !rest.matches(); rest = rest.tail()) {
            steps.add(rest.getMatchingProperty());
        }
        return new Pointer(List.copyOf(steps));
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
