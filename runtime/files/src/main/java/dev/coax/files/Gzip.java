package dev.coax.files;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Reads gzip to its true end. The JDK's stream stops in silence between two members if no byte is ready yet, and at
 * anything after a member that is not a whole header.
 */
final class Gzip extends GZIPInputStream {
    static final int BUFFER = 64 * 1024;
    private static final int TRAILER = 8;

    private final Counted raw;
    private boolean checked;

    private Gzip(Counted raw) throws IOException {
        super(raw, BUFFER);
        this.raw = raw;
    }

    /** The content of a stream of this name, which is the stream itself unless it starts as gzip does. */
    static InputStream unpack(InputStream bytes, String name) throws IOException {
        PushbackInputStream peeked = new PushbackInputStream(bytes, 2);
        byte[] start = peeked.readNBytes(2);
        peeked.unread(start);
        if (start.length < 2 && isNamed(name)) {
            throw new EOFException();
        }
        return isMagic(start) ? new Gzip(new Counted(peeked)) : peeked;
    }

    static boolean isNamed(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    static boolean isMagic(byte[] start) {
        return Arrays.equals(start, new byte[] {(byte) GZIP_MAGIC, (byte) (GZIP_MAGIC >> Byte.SIZE)});
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        raw.count = 0;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = super.read(into, offset, length);
        if (read < 0 && !checked) {
            checked = true;
            if (inf.getRemaining() + raw.count > TRAILER) {
                throw new ZipException("what follows its last complete part is not gzip");
            }
        }
        return read;
    }

    /** Counts the bytes that are read after the last buffer of compressed data. */
    private static final class Counted extends FilterInputStream {
        long count;

        Counted(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            count += next < 0 ? 0 : 1;
            return next;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = in.read(into, offset, length);
            count += Math.max(read, 0);
            return read;
        }

        @Override
        public int available() {
            return 1;
        }
    }
}
