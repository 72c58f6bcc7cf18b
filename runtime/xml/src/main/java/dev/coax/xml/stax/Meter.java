package dev.coax.xml.stax;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands between the input and Aalto, which would gather a token of any size, and gives no bytes back. */
final class Meter extends InputStream {
    /** Room for what the parser reads ahead, and for the names around a value. */
    private static final int SLACK = 1 << 16;

    private static final byte[] NOTHING = {};

    private final InputStream bytes;
    private long sinceEvent;
    private long total;
    private @Nullable ByteArrayOutputStream head = new ByteArrayOutputStream(0);
    private byte[] latest = NOTHING;
    private int latestEnd;
    private @Nullable IOException failure;

    Meter(InputStream bytes) {
        this.bytes = bytes;
    }

    /** All that has been read, which is kept only until this is asked. */
    byte[] head() {
        byte[] all = Objects.requireNonNull(head).toByteArray();
        head = null;
        return all;
    }

    /** What has been read from an offset on, which must be within the parser's buffer. */
    byte[] since(long offset) {
        return Arrays.copyOfRange(latest, latestEnd - (int) (total - offset), latestEnd);
    }

    private void note(byte[] buffer, int offset, int count) {
        sinceEvent += count;
        total += count;
        latest = buffer;
        latestEnd = offset + count;
        if (head != null) {
            head.write(buffer, offset, count);
        }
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
            if (count > 0) {
                note(buffer, offset, count);
            }
            return count;
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }
}
