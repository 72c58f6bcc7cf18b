package dev.coax.json;

import dev.coax.json.bind.Binding;
import dev.coax.json.bind.Faults;
import dev.coax.json.bind.Shortcut;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a message from bytes that are already in memory. */
record Messages<T>(
        Binding<?> binding,
        Function<JsonParser, T> bind,
        @Nullable Shortcut<T> shortcut) {
    /** The message that is all of these bytes. */
    T document(byte[] bytes, String name) {
        try {
            int from = Text.start(bytes, 0, bytes.length);
            T message = shortcut == null ? null : shortcut.read(bytes, from, bytes.length);
            return message != null
                    ? message
                    : parse(bytes, from, bytes.length, parser -> {
                        Cursor cursor = new Cursor(parser, Pointer.TOP);
                        cursor.seek();
                        refuseArray(parser);
                        T read = bind.apply(parser);
                        cursor.finish();
                        return read;
                    });
        } catch (Faults faults) {
            throw faults.in(name, 0);
        }
    }

    /** What a function reads from these bytes. Any failure is a {@link Faults}. */
    <V> V parse(byte[] bytes, int from, int to, Function<JsonParser, V> read) {
        try (JsonParser parser = binding.parser(bytes, from, to)) {
            try {
                return read.apply(parser);
            } catch (RuntimeException e) {
                boolean atEnd = to > from
                        && parser.currentLocation().getByteOffset() >= to - from
                        && "]},".indexOf(bytes[to - 1]) < 0;
                throw binding.explain(e, parser, atEnd);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Names the likely cause if an array stands where one message should. */
    void refuseArray(JsonParser parser) {
        if (parser.hasToken(JsonToken.START_ARRAY) && binding.readsObjects()) {
            throw Faults.at(parser, null, "There is an array in place of one message (see Json.array)");
        }
    }
}
