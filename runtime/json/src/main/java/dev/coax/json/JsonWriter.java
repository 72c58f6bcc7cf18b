package dev.coax.json;

import dev.coax.files.spi.MessageWriter;
import dev.coax.json.bind.Binding;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;

/** Writes messages in any of the layouts. */
final class JsonWriter<T> implements MessageWriter<T> {
    private final Binding<T> binding;
    private final Layout layout;
    private final Pointer pointer;
    private final boolean indented;
    private final Counted out;
    private final JsonGenerator json;
    private long count;

    JsonWriter(Binding<T> binding, Layout layout, Pointer pointer, boolean indented, OutputStream out)
            throws IOException {
        this.binding = binding;
        this.layout = layout;
        this.pointer = pointer;
        this.indented = indented;
        this.out = new Counted(out);
        this.json = binding.generator(this.out, indented);
        unwrapping(() -> {
            pointer.steps().forEach(step -> json.writeStartObject().writeName(step));
            if (layout == Layout.ARRAY) {
                json.writeStartArray();
            }
        });
    }

    @Override
    public void write(T message) throws IOException {
        if (count++ > 0 && layout == Layout.DOCUMENT) {
            throw refusal("A document holds only one message (see Json.array and Json.lines)");
        }
        long start = position();
        binding.write(json, message);
        if (layout == Layout.LINES) {
            if (position() - start > Blocks.maxLine(binding.settings())) {
                throw refusal(Blocks.tooLong(binding.settings()));
            }
            unwrapping(() -> json.writeRaw('\n'));
        }
    }

    @Override
    public void finish() throws IOException {
        if (count == 0 && layout == Layout.DOCUMENT) {
            throw refusal("A document needs a message");
        }
        unwrapping(() -> {
            if (layout == Layout.ARRAY) {
                json.writeEndArray();
            }
            pointer.steps().forEach(_ -> json.writeEndObject());
            if (indented) {
                json.writeRaw('\n');
            }
            json.close();
        });
        out.flush();
    }

    private long position() {
        return out.count + json.streamWriteOutputBuffered();
    }

    private static void unwrapping(Runnable writing) throws IOException {
        try {
            writing.run();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private static CoercionException refusal(String sentence) {
        return new CoercionException(List.of(new Problem("", null, sentence)));
    }

    private static final class Counted extends FilterOutputStream {
        long count;

        Counted(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            count += length;
            out.write(bytes, offset, length);
        }
    }
}
