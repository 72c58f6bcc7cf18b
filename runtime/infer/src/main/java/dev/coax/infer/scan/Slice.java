package dev.coax.infer.scan;

import dev.coax.infer.Spread;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The whole values between two offsets of a file. The slices of a file hold each of its bytes once. */
final class Slice extends InputStream {
    private static final byte[] GZIP = {0x1f, (byte) 0x8b};

    private final InputStream in;
    private long left;

    private Slice(InputStream in, long length) {
        this.in = in;
        this.left = length;
    }

    static InputStream open(Spread.Range range) throws IOException {
        long start = range.start();
        boolean isLast = range.end() == Long.MAX_VALUE;
        if (start == 0 && isLast) {
            return range.openAt(0);
        }
        // Gzip cannot be cut, and is known by its content, whatever its name.
        try (InputStream head = range.openAt(0)) {
            if (Arrays.equals(head.readNBytes(GZIP.length), GZIP)) {
                return start == 0 ? range.openAt(0) : nullInputStream();
            }
        }
        long from = start == 0 ? 0 : cut(range, start, range.end() - start);
        if (from == Long.MAX_VALUE) {
            return nullInputStream();
        }
        long to = isLast ? Long.MAX_VALUE : cut(range, range.end(), Long.MAX_VALUE);
        return new Slice(range.openAt(from), to - from);
    }

    private static long cut(Spread.Range range, long offset, long within) throws IOException {
        try (InputStream rest = range.openAt(offset)) {
            long cut = Cuts.first(rest, within);
            return cut < 0 ? Long.MAX_VALUE : offset + cut;
        }
    }

    @Override
    public int read() throws IOException {
        int next = left == 0 ? -1 : in.read();
        left -= next < 0 ? 0 : 1;
        return next;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = left == 0 && length > 0 ? -1 : in.read(into, offset, (int) Math.min(length, left));
        left -= Math.max(read, 0);
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
