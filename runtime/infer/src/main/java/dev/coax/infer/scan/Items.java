package dev.coax.infer.scan;

import dev.coax.infer.TypePath;
import dev.coax.infer.count.Refusal;
import dev.coax.infer.count.Walker;
import dev.coax.json.spi.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Finds the items in top-level values, and gives each to a walker. */
final class Items {
    private static final int MOST_KEYS_SHOWN = 12;

    final Walker walker;

    /** Another thread reads this for its progress. */
    final AtomicLong count = new AtomicLong();

    private final @Nullable List<String> steps;

    Items(Walker walker, @Nullable List<String> steps) {
        this.walker = walker;
        this.steps = steps;
    }

    /** Reads one top-level value, if there is another. */
    boolean next(JsonParser parser) {
        if (parser.nextToken() == null) {
            return false;
        }
        read(parser);
        return true;
    }

    /** Reads the top-level value that starts with the parser's token, to its very end. */
    void read(JsonParser parser) {
        if (steps == null) {
            item(parser, parser.currentToken());
        } else {
            descend(parser, steps, 0, TypePath.ITEM);
        }
        // The parser would check a string only on its way to the next value.
        parser.finishToken();
    }

    private void item(JsonParser parser, JsonToken token) {
        walker.item(parser, token);
        count.setOpaque(count.getPlain() + 1);
    }

    private void descend(JsonParser parser, List<String> steps, int depth, String path) {
        JsonToken token = parser.currentToken();
        boolean isEach = depth == steps.size() - 1 && steps.get(depth).equals("*") && token.isStructStart();
        if (isEach || (depth == steps.size() && token == JsonToken.START_ARRAY)) {
            for (JsonToken next = parser.nextValue(); !next.isStructEnd(); next = parser.nextValue()) {
                item(parser, next);
            }
            return;
        }
        String step = depth < steps.size() ? steps.get(depth) : null;
        List<String> keys = new ArrayList<>();
        long entries = 0;
        boolean isFound = false;
        for (; token.isStructStart() && !parser.nextValue().isStructEnd(); entries++) {
            String key = token == JsonToken.START_OBJECT ? parser.currentName() : Long.toString(entries);
            if (!key.equals(step)) {
                parser.skipChildren();
            } else if (isFound) {
                throw Refusal.twice(key);
            } else {
                isFound = true;
                descend(parser, steps, depth + 1, TypePath.field(path, key));
            }
            if (entries < MOST_KEYS_SHOWN) {
                keys.add(key);
            }
        }
        if (!isFound) {
            String found = (depth == 0 ? "The document" : "The value at " + path) + " is " + Syntax.noun(token);
            String contents = token != JsonToken.START_OBJECT || keys.isEmpty()
                    ? ""
                    : "; its keys are " + String.join(", ", keys) + (entries > keys.size() ? ", ..." : "");
            throw Refusal.unexpected(
                    step == null
                            ? found + ", not an array"
                                    + (contents.isEmpty() ? "" : " (" + TypePath.each(path) + " takes its values)")
                                    + contents
                            : "There is nothing at " + TypePath.field(path, step) + ". " + found + contents);
        }
    }
}
