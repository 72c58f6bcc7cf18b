package dev.coax.json;

import dev.coax.json.bind.Faults;
import dev.coax.json.spi.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Walks a document down to a pointer, and from there to its end. */
final class Cursor {
    private static final int MOST_KEYS_SHOWN = 12;

    private final JsonParser parser;
    private final Pointer pointer;

    // What the last object or array that was searched holds.
    private final List<String> keys = new ArrayList<>();
    private long entries;
    private int depth;

    Cursor(JsonParser parser, Pointer pointer) {
        this.parser = parser;
        this.pointer = pointer;
    }

    /**
     * Goes as far down as the document allows, and returns the number of steps taken. The parser is then at the value,
     * or at the end of the value that lacks the next step.
     */
    int descend() {
        if (!parser.hasCurrentToken() && parser.nextToken() == null) {
            throw Faults.at(null, null, "There is no JSON: the input is empty");
        }
        while (depth < pointer.steps().size() && find(pointer.steps().get(depth))) {
            depth++;
        }
        return depth;
    }

    /** Goes down to the value, unless it is there already, and returns whether there is one. */
    boolean reaches() {
        return descend() == pointer.steps().size();
    }

    /** Goes down to the value, which must be there. */
    void seek() {
        if (!reaches()) {
            throw notFound();
        }
    }

    /** Checks that the value at the pointer is an array. */
    void expectArray() {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_ARRAY) {
            return;
        }
        Faults place = Faults.at(parser, null, "");
        String found = pointer.name(depth) + " is " + Syntax.noun(token) + ", not an array";
        if (token == JsonToken.START_OBJECT) {
            find(null);
            found += depth == 0 && parser.nextToken() != null
                    ? "; more values follow, as in JSON Lines (see Json.lines)"
                    : "; " + contents() + " (see at and Json.document)";
        }
        throw place.reworded(found);
    }

    /** Whether the object that lacks the next step has any member. */
    boolean hasEntries() {
        return entries > 0;
    }

    Faults notFound() {
        JsonToken token = parser.currentToken();
        return Faults.at(
                parser,
                null,
                "There is nothing at " + pointer.text(depth + 1) + ". " + pointer.name(depth) + " is "
                        + Syntax.noun(token) + (token.isStructEnd() ? "; " + contents() : ""));
    }

    /** Checks the rest of the document, from the end of the value where the way down stopped. */
    void finish() {
        while (depth > 0) {
            String step = pointer.steps().get(--depth);
            for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
                if (token == JsonToken.PROPERTY_NAME && step.equals(parser.currentName())) {
                    throw Faults.at(parser, step, "is given twice as a key");
                }
                parser.skipChildren();
            }
        }
        if (parser.nextToken() != null) {
            throw Faults.at(parser, null, "Another value follows the document (see Json.lines, for one on each line)");
        }
    }

    private boolean find(@Nullable String step) {
        keys.clear();
        entries = 0;
        if (!parser.currentToken().isStructStart()) {
            return false;
        }
        boolean inObject = parser.hasToken(JsonToken.START_OBJECT);
        for (; !parser.nextValue().isStructEnd(); parser.skipChildren()) {
            String key = inObject ? parser.currentName() : Long.toString(entries);
            if (key.equals(step)) {
                return true;
            }
            if (entries++ < MOST_KEYS_SHOWN) {
                keys.add(key);
            }
        }
        return false;
    }

    private String contents() {
        if (entries == 0) {
            return "it is empty";
        }
        return parser.hasToken(JsonToken.END_ARRAY)
                ? "its last index is " + (entries - 1)
                : "its keys are " + String.join(", ", keys) + (entries > keys.size() ? ", ..." : "");
    }
}
