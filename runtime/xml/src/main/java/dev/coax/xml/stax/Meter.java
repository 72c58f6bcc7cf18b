package dev.coax.xml.stax;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Stands between the input and Aalto, which would gather a token of any size. */
final class Meter extends InputStream {
    /** Room for what the parser reads ahead, and for the names around a value. */
    private static final int SLACK = 1 << 16;

    private final InputStream bytes;
    private long sinceEvent;
    private @Nullable IOException failure;

    Meter(InputStream bytes) {
        this.bytes = bytes;
    }

    void restart() {
        sinceEvent = 0;
    }

    boolean isExceeded() {
        return sinceEvent > Limits.SIZE + SLACK;
    }

    /** What the input itself threw, as opposed to a decoder. */
    @Nullable
    IOException failure() {
        return failure;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (isExceeded()) {
            throw new IOException(Limits.TOO_LONG);
        }
        try {
            int count = bytes.read(buffer, offset, length);
            sinceEvent += count;
            return count;
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }
}
