package dev.coax.json;

import dev.coax.files.spi.Input;
import dev.coax.json.bind.Binding;
import dev.coax.json.bind.Faults;
import dev.coax.json.spi.Spaces;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Merges two documents that have the same pointer. The first is copied byte for byte, and before one of its closing
 * brackets goes whatever the second has between the matching ones: more elements, or the member that was missing.
 */
final class Splice {
    private final Binding<?> binding;
    private final Pointer pointer;
    private final Input added;
    private final Joint out;

    Splice(Binding<?> binding, Pointer pointer, Input added, OutputStream out) {
        this.binding = binding;
        this.pointer = pointer;
        this.added = added;
        this.out = new Joint(out);
    }

    void into(Input existing, boolean isArray, boolean keepMessages) throws IOException {
        Tap tap = new Tap(existing.bytes());
        try (JsonParser parser = binding.parser(tap)) {
            try {
                tap.route(0, out.after(tap));
                Cursor cursor = new Cursor(parser, pointer);
                int depth = cursor.descend();
                boolean hasEntries;
                if (depth == pointer.steps().size()) {
                    hasEntries = passValue(cursor, parser, tap, isArray, keepMessages);
                } else if (parser.hasToken(JsonToken.END_OBJECT)) {
                    hasEntries = cursor.hasEntries();
                } else {
                    throw cursor.notFound();
                }
                tap.route(offset(parser), out);
                insert(depth, parser.hasToken(JsonToken.END_ARRAY), hasEntries);
                cursor.finish();
                out.release();
            } catch (RuntimeException e) {
                throw binding.explain(e, parser, tap.hasEnded()).in(existing.name(), 0);
            }
        }
    }

    /** Goes to the closing bracket of the value at the pointer, and returns whether anything in it is kept. */
    private static boolean passValue(Cursor cursor, JsonParser parser, Tap tap, boolean isArray, boolean keep)
            throws IOException {
        if (isArray) {
            cursor.expectArray();
        } else if (keep) {
            throw Faults.at(parser, null, "There is a message here already, and a document holds only one");
        } else if (!parser.currentToken().isStructStart()) {
            throw Faults.at(parser, null, "Only an object or array can be replaced");
        }
        if (!keep) {
            tap.route(offset(parser) + 1, null);
        }
        boolean any = false;
        for (; !parser.nextValue().isStructEnd(); parser.skipChildren()) {
            any = true;
        }
        return any && keep;
    }

    private void insert(int depth, boolean intoArray, boolean afterOthers) throws IOException {
        Tap tap = new Tap(added.bytes());
        try (JsonParser parser = binding.parser(tap)) {
            new Cursor(parser, pointer.first(depth)).seek();
            if (!parser.hasToken(intoArray ? JsonToken.START_ARRAY : JsonToken.START_OBJECT)) {
                throw Faults.at(null, null, "A value can be replaced only by one of the same kind");
            }
            byte[] closingSpace = out.takeSpace();
            out.needsComma = afterOthers;
            tap.route(offset(parser) + 1, out);
            tap.route(offset(parser.skipChildren()), null);
            out.needsComma = false;
            if (afterOthers) {
                out.takeSpace();
                out.write(closingSpace);
            }
        }
    }

    private static long offset(JsonParser parser) {
        return parser.currentTokenLocation().getByteOffset();
    }

    /** Holds back trailing white space, so that a comma can follow the last element rather than the line break. */
    private static final class Joint extends OutputStream {
        private static final int MOST_HELD = 4096;

        private final OutputStream out;
        private final ByteArrayOutputStream space = new ByteArrayOutputStream();
        private @Nullable Tap source;
        boolean needsComma;

        Joint(OutputStream out) {
            this.out = out;
        }

        /** This stream, which starts with a byte order mark if the source did. */
        Joint after(Tap tap) {
            source = tap;
            return this;
        }

        byte[] takeSpace() {
            byte[] taken = space.toByteArray();
            space.reset();
            return taken;
        }

        void release() throws IOException {
            if (source != null && source.hasBom()) {
                out.write(Text.BOM);
            }
            source = null;
            out.write(takeSpace());
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            int end = offset + length;
            while (end > offset && Spaces.isSpace(bytes[end - 1])) {
                end--;
            }
            if (end > offset && needsComma) {
                out.write(',');
                needsComma = false;
            }
            if (end > offset || space.size() > MOST_HELD) {
                release();
                out.write(bytes, offset, end - offset);
            }
            space.write(bytes, end, offset + length - end);
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }
    }
}
