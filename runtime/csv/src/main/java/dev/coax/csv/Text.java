package dev.coax.csv;

import dev.coax.files.spi.ReadAhead;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * An input's characters, a piece at a time. Unlike an {@code InputStreamReader}, it gives all the text before a bad byte
 * before it fails, which tells that byte's line.
 */
final class Text {
    static final char BOM = '\ufeff';

    private static final int FIRST_BUFFER = 1024;
    private static final int LARGEST_BUFFER = ReadAhead.FULL_SIZE / 2;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final long HIGH_BITS = 0x8080808080808080L;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final boolean isUtf8;
    private final @Nullable Writer copy;
    private ByteBuffer bytes = ByteBuffer.allocate(FIRST_BUFFER).limit(0);
    private CharBuffer chars = CharBuffer.allocate(0);
    private CoderResult state = CoderResult.UNDERFLOW;
    private boolean ended;
    private char last = '\n';

    /** Decodes the stream, and writes every character to {@code copy} too. */
    Text(InputStream in, Charset charset, @Nullable Writer copy) {
        this.in = in;
        this.decoder = charset.newDecoder();
        this.isUtf8 = charset.equals(StandardCharsets.UTF_8);
        this.copy = copy;
    }

    /** What to say of bytes that are no text in this charset. */
    static String undecodable(Charset charset) {
        return "The text is not " + charset.name() + ", or is cut off. Name its encoding with charset(...): "
                + "Excel saves CSV as windows-1252 in Western Europe and the Americas, and Unicode Text as UTF-16LE";
    }

    /** At least one more character, or {@code null} at the end. */
    @Nullable
    String next() throws IOException {
        String piece = "";
        while (piece.isEmpty()) {
            if (state.isError()) {
                state.throwException();
            }
            if (ended) {
                return null;
            }
            fill();
            piece = decode();
        }
        last = piece.charAt(piece.length() - 1);
        if (copy != null) {
            copy.write(piece);
        }
        return piece;
    }

    boolean isCopied() {
        return copy != null;
    }

    /** Whether the text so far is whole lines. */
    boolean endsLine() {
        return last == '\n' || last == '\r';
    }

    private void fill() throws IOException {
        boolean grows = bytes.limit() == bytes.capacity() && bytes.capacity() < LARGEST_BUFFER;
        bytes = grows ? ByteBuffer.allocate(bytes.capacity() * 4).put(bytes) : bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
    }

    private String decode() {
        int room = (int) (bytes.remaining() * decoder.maxCharsPerByte()) + 2;
        chars = chars.capacity() < room ? CharBuffer.allocate(room) : chars.clear();
        if (isUtf8) {
            decodeRuns();
        } else {
            state = decoder.decode(bytes, chars, ended);
        }
        return chars.flip().toString();
    }

    /** Copies ASCII in bulk, and has the decoder read only the rest: on JDK 17 it takes every byte by itself. */
    private void decodeRuns() {
        int limit = bytes.limit();
        String latin1 = new String(bytes.array(), 0, limit, StandardCharsets.ISO_8859_1);
        int stop;
        do {
            int start = bytes.position();
            int end = skipWords(start, limit, true);
            latin1.getChars(start, end, chars.array(), chars.position());
            chars.position(chars.position() + end - start);
            stop = Math.min(limit, skipWords(end, limit, false) + Long.BYTES);
            state = decoder.decode(bytes.limit(stop).position(end), chars, ended);
        } while (stop < limit && !state.isError());
    }

    private int skipWords(int from, int to, boolean ascii) {
        byte[] array = bytes.array();
        int i = from;
        while (i <= to - Long.BYTES && (((long) WORDS.get(array, i) & HIGH_BITS) == 0) == ascii) {
            i += Long.BYTES;
        }
        return i;
    }
}
