package dev.coax.json;

import dev.coax.files.spi.Input;
import dev.coax.json.bind.Binding;
import dev.coax.json.spi.Spaces;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import tools.jackson.core.JsonParser;

/** Copies JSON Lines byte for byte while they are checked, and then adds more. */
final class LinesMerge extends FilterInputStream {
    private final OutputStream out;
    private int last = '\n';

    private LinesMerge(Input existing, OutputStream out) {
        super(existing.bytes());
        this.out = out;
    }

    static void merge(Binding<?> binding, Input existing, Input added, OutputStream out) throws IOException {
        LinesMerge copy = new LinesMerge(existing, out);
        // A line that is well formed is kept, whether or not it is a message of this type.
        try (LinesReader<Boolean, Boolean> lines = new LinesReader<>(
                new Input(existing.name(), copy),
                new Messages<>(binding, LinesMerge::skip, null),
                value -> value,
                (_, thrown, _) -> {
                    throw thrown;
                })) {
            while (lines.next() != null) {
                // Reading copies.
            }
        }
        if (!Spaces.isLineEnd(copy.last)) {
            out.write('\n');
        }
        added.bytes().transferTo(out);
    }

    private static Boolean skip(JsonParser parser) {
        parser.skipChildren().finishToken();
        return true;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        if (count > 0) {
            out.write(into, offset, count);
            last = into[offset + count - 1];
        }
        return count;
    }
}
