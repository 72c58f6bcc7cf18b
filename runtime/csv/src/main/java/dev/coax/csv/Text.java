package dev.coax.csv;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/**
 * An input's characters, whose start can be looked at before it is read. Unlike an {@code InputStreamReader}, it gives all
 * the text before a bad byte before it fails, which tells that byte's line.
 */
final class Text extends Reader {
    static final char BOM = '\ufeff';

    private static final int FIRST_BUFFER = 2048;
    private static final int LARGEST_BUFFER = 32 * 1024;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final @Nullable Writer copy;
    private ByteBuffer bytes = ByteBuffer.allocate(FIRST_BUFFER).limit(0);
    private boolean drained;
    private boolean ended;
    private char last = '\n';
    private String head = "";
    private int position;

    /** Decodes the stream, and writes every character to {@code copy} too. */
    Text(InputStream in, Charset charset, @Nullable Writer copy) {
        this.in = in;
        this.decoder = charset.newDecoder();
        this.copy = copy;
    }

    /** What has been looked at so far. */
    String head() {
        return head;
    }

    /** Whether the text reaches this index, which the head then does too. */
    boolean has(int index) throws IOException {
        while (index >= head.length()) {
            if (!bytes.hasRemaining() && !drained) {
                fill();
            }
            char[] more = new char[bytes.remaining() + 4];
            int count = decode(more, 0, more.length);
            if (count < 0) {
                return false;
            }
            head = head.concat(new String(more, 0, count));
        }
        return true;
    }

    /** Makes reading start at this index of the head. */
    void startAt(int index) {
        position = index;
    }

    /** All that is left, if the head holds it. */
    @Nullable
    String rest() throws IOException {
        if (!drained && !bytes.hasRemaining()) {
            fill();
        }
        return drained && !bytes.hasRemaining() ? head.substring(position) : null;
    }

    /** Whether the text so far is whole lines. */
    boolean endsLine() {
        return last == '\n' || last == '\r';
    }

    @Override
    public int read(char[] to, int offset, int length) throws IOException {
        if (position == head.length()) {
            // One place is too few for a surrogate pair.
            if (length > 1) {
                return decode(to, offset, length);
            }
            head = "";
            position = 0;
            if (!has(0)) {
                return -1;
            }
        }
        int count = Math.min(length, head.length() - position);
        head.getChars(position, position + count, to, offset);
        position += count;
        return count;
    }

    @Override
    public void close() {}

    private int decode(char[] to, int offset, int length) throws IOException {
        CharBuffer out = CharBuffer.wrap(to, offset, length);
        while (!ended) {
            CoderResult result = decoder.decode(bytes, out, drained);
            int count = out.position() - offset;
            if (count > 0) {
                last = to[offset + count - 1];
                if (copy != null) {
                    copy.write(to, offset, count);
                }
                return count;
            }
            if (result.isError()) {
                result.throwException();
            }
            ended = drained;
            if (!drained) {
                fill();
            }
        }
        return -1;
    }

    private void fill() throws IOException {
        boolean grows = bytes.limit() == bytes.capacity() && bytes.capacity() < LARGEST_BUFFER;
        bytes = grows ? ByteBuffer.allocate(bytes.capacity() * 4).put(bytes) : bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        drained = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
    }

    /** What to say of bytes that are no text in this charset. */
    static String undecodable(Charset charset) {
        return "The text is not " + charset.name() + ", or is cut off. Name its encoding with charset(...): "
                + "Excel saves CSV as windows-1252 in Western Europe and the Americas, and Unicode Text as UTF-16LE";
    }
}
