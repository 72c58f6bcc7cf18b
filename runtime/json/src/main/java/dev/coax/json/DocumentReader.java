package dev.coax.json;

import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.json.bind.Binding;
import dev.coax.json.bind.Faults;
import dev.coax.runtime.CoercionException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.json.JsonMapper;

/** Reads the message, or the array of messages, at a pointer in one document. */
final class DocumentReader<T> implements ExcerptReader<T> {
    private final Messages<T> messages;
    private final Binding<?> binding;
    private final String name;
    private final boolean isArray;
    private final Tap tap;
    private final JsonParser parser;
    private final Cursor cursor;
    private final @Nullable ByteArrayOutputStream excerpt;
    private @Nullable TokenStreamLocation start;
    private boolean mayBeMissing;

    /** How deep the array lies, while one of its elements is being read or has a bad value; otherwise -1. */
    private int arrayDepth = -1;

    DocumentReader(Messages<T> messages, Input input, Pointer pointer, boolean isArray, boolean keepsExcerpts) {
        this.messages = messages;
        this.binding = messages.binding();
        this.name = input.name();
        this.isArray = isArray;
        this.tap = new Tap(input.bytes());
        this.parser = binding.parser(tap);
        this.cursor = new Cursor(parser, pointer);
        this.excerpt = keepsExcerpts ? new ByteArrayOutputStream() : null;
    }

    /** This reader, giving no message if there is nothing at the pointer. */
    DocumentReader<T> orNone() {
        mayBeMissing = true;
        return this;
    }

    @Override
    public @Nullable T next() throws IOException {
        try {
            if (start == null && mayBeMissing && !cursor.reaches()) {
                return null;
            }
            return isArray ? nextElement() : start == null ? only() : null;
        } catch (RuntimeException e) {
            arrayDepth = Faults.isAboutValue(e) ? arrayDepth : -1;
            throw explain(e);
        }
    }

    @Override
    public boolean skip() throws IOException {
        if (arrayDepth < 0 || depth() < arrayDepth) {
            return false;
        }
        try {
            while (depth() > arrayDepth) {
                parser.nextToken();
            }
        } catch (RuntimeException e) {
            throw explain(e);
        }
        arrayDepth = -1;
        return true;
    }

    private int depth() {
        return parser.streamReadContext().getNestingDepth();
    }

    private CoercionException explain(RuntimeException failure) throws IOException {
        return binding.explain(failure, parser, tap.hasEnded()).in(name, 0);
    }

    private T only() throws IOException {
        cursor.seek();
        messages.refuseArray(parser);
        T message = read();
        cursor.finish();
        return message;
    }

    private @Nullable T nextElement() throws IOException {
        if (start == null) {
            cursor.seek();
            cursor.expectArray();
        }
        int depth = depth();
        if (parser.nextToken() != JsonToken.END_ARRAY) {
            arrayDepth = depth;
            T message = read();
            arrayDepth = -1;
            return message;
        }
        cursor.finish();
        return null;
    }

    private T read() throws IOException {
        start = parser.currentTokenLocation();
        if (excerpt == null) {
            return messages.bind().apply(parser);
        }
        // The copy of a bad element was never ended.
        tap.detach();
        excerpt.reset();
        if (!parser.currentToken().isStructStart()) {
            // Only brackets say exactly where a value starts and ends.
            String text = parser.getString();
            boolean isText = parser.hasToken(JsonToken.VALUE_STRING);
            excerpt.writeBytes(
                    isText ? JsonMapper.shared().writeValueAsBytes(text) : text.getBytes(StandardCharsets.US_ASCII));
            return messages.bind().apply(parser);
        }
        tap.route(start.getByteOffset(), excerpt);
        T message = messages.bind().apply(parser);
        tap.route(parser.currentLocation().getByteOffset(), null);
        return message;
    }

    @Override
    public long line() {
        return start == null ? 0 : start.getLineNr();
    }

    @Override
    public long column() {
        return start == null ? 0 : start.getColumnNr();
    }

    @Override
    public byte[] excerpt() {
        if (excerpt == null) {
            throw new IllegalStateException("This reader keeps no excerpts");
        }
        return excerpt.toByteArray();
    }

    @Override
    public T restore(byte[] bytes) {
        return messages.document(bytes, name);
    }

    @Override
    public void close() {
        parser.close();
    }
}
