package dev.coax.files;

import dev.coax.files.spi.Input;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * An input while it is read, for a reader that is not a {@link Format}. It unpacks gzip, and remembers a failure of its
 * bytes, which a parser may reword or take for the end.
 */
public final class OpenInput extends InputStream {
    final Input input;

    private final Bytes bytes;
    private @Nullable InputStream raw;
    private @Nullable InputStream content;
    private volatile @Nullable IOException failure;

    /** Opens nothing until the first read. */
    OpenInput(Bytes bytes) {
        this.bytes = bytes;
        this.input = new Input(bytes.name(), this);
    }

    /** The content of what the opener gives at the first read. Problems call it by this name. */
    public static OpenInput of(String name, Callable<? extends InputStream> opener) {
        return new OpenInput(new Bytes(name, opener, null));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            return content().read(into, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    @Override
    public int available() throws IOException {
        try {
            // Gzip always claims to have more, so what counts is whether its own bytes are there.
            return content() instanceof Gzip
                    ? Objects.requireNonNull(raw).available()
                    : content().available();
        } catch (IOException e) {
            // A pipe that is opened as a file cannot tell.
            return 0;
        }
    }

    private InputStream content() throws IOException {
        IOException earlier = failure;
        if (earlier != null) {
            throw earlier;
        }
        if (content == null) {
            try {
                raw = bytes.open();
                content = Gzip.unpack(raw, bytes.name());
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
        return content;
    }

    /** Reads to the end, where gzip has its checksum. */
    void finish() throws IOException {
        if (read() >= 0) {
            transferTo(OutputStream.nullOutputStream());
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** What to throw for something that a reader threw, some time after this line. */
    public RuntimeException explain(Exception thrown, long line) {
        IOException own = failure;
        if (own instanceof ZipException || (own instanceof EOFException && isGzip())) {
            String why = own instanceof ZipException ? "damaged: " + own.getMessage() : "cut off";
            return input.fault(0, 0, "The gzip data" + (line > 0 ? " after line " + line : "") + " is " + why);
        }
        Exception cause = own != null ? own : thrown;
        return cause instanceof IOException io ? Failures.of("read " + bytes.name(), io) : (RuntimeException) cause;
    }

    // With no content, it was the gzip header that ended early.
    private boolean isGzip() {
        return content instanceof Gzip || (raw != null && content == null);
    }

    /** Formats may close the stream that they are given; only its owner may end it. */
    public void release() throws IOException {
        InputStream open = content != null ? content : raw;
        if (open != null) {
            open.close();
        }
    }
}
