package dev.coax.json.bind;

import dev.coax.runtime.Problem;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;

/** Notices an object that only wraps what it was taken for, such as {@code {"data": {...}}}, and would be read as all nulls. */
final class Envelope {
    /** One key in common, such as {@code id}, says little. */
    private static final int FEWEST_KEYS = 2;

    private final Members members;
    private @Nullable String key;

    Envelope(Members members) {
        this.members = members;
    }

    /** Skips an unknown key's object or array, and notes whether that object, or an element, has the members' keys. */
    void skip(JsonParser parser) {
        String own = parser.currentName();
        int level = parser.hasToken(JsonToken.START_OBJECT) ? 1 : 2;
        int matches = 0;
        for (int depth = 1; depth > 0; ) {
            JsonToken token = parser.nextToken();
            if (token.isStructStart()) {
                matches = ++depth == level ? 0 : matches;
            } else if (token.isStructEnd()) {
                depth--;
            } else if (token == JsonToken.PROPERTY_NAME
                    && depth == level
                    && members.byName.containsKey(parser.currentName())
                    && ++matches == FEWEST_KEYS
                    && !members.ignores(own)) {
                key = own;
            }
        }
    }

    /** Throws if what was skipped looked like the members. Call it if the object had none of them itself. */
    void refuse(@Nullable TokenStreamLocation start) {
        if (key != null) {
            throw Faults.at(
                    start,
                    new Problem(
                            key,
                            null,
                            "The message's keys are under this key, and none is beside it (see at and @JsonIgnoreProperties)"));
        }
    }
}
