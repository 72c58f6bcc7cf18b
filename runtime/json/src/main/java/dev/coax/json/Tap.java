package dev.coax.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Hands a parser its bytes, and can copy any stretch of them exactly. It keeps only the parser's last buffer, which
 * always holds the bracket that the parser has just read.
 */
final class Tap extends InputStream {
    private final InputStream in;
    private byte[] buffer = {};
    private int from;
    private int to;
    private long position;
    private boolean started;
    private boolean hasBom;
    private boolean ended;
    private @Nullable OutputStream sink;

    Tap(InputStream in) {
        this.in = in;
    }

    /** Gives the bytes before this offset to the present sink, and the later ones to another. */
    void route(long offset, @Nullable OutputStream next) throws IOException {
        int count = Math.toIntExact(offset - position);
        if (sink != null) {
            sink.write(buffer, from, count);
        }
        from += count;
        position = offset;
        sink = next;
    }

    /** Stops copying, and keeps back what has not been copied. */
    void detach() {
        sink = null;
    }

    /** Whether a byte order mark came first. The parser does not see it. */
    boolean hasBom() {
        return hasBom;
    }

    boolean hasEnded() {
        return ended;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        route(position + to - from, sink);
        int count = in.read(into, offset, length);
        if (!started && count > 0) {
            started = true;
            if (into[offset] < 0 && count < Text.BOM.length) {
                count += in.readNBytes(into, offset + count, Text.BOM.length - count);
            }
            int start = Text.start(into, offset, offset + count);
            hasBom = start > offset;
            count -= start - offset;
            System.arraycopy(into, start, into, offset, count);
            if (count == 0) {
                return read(into, offset, length);
            }
        }
        ended = count < 0;
        buffer = into;
        from = offset;
        to = offset + Math.max(count, 0);
        return count;
    }

    @Override
    public int read() throws IOException {
        throw new UnsupportedOperationException("A parser reads whole buffers");
    }
}
