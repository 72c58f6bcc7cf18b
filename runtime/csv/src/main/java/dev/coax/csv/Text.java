package dev.coax.csv;

import dev.coax.files.spi.ReadAhead;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An input's characters, in blocks of whole lines. */
final class Text {
    static final char BOM = '\ufeff';

    /** Stands for bad bytes, since a reader that throws cannot tell their line. No text has half a surrogate pair. */
    private static final String BAD = "\udfff";

    /** A read is fastest until its first character that is not ASCII, so short ones are faster than long ones. */
    private static final int READ_SIZE = 512;

    private static final int FIRST_BUFFER = 1024;
    private static final int FULL_BUFFER = ReadAhead.FULL_SIZE / Character.BYTES;

    private final InputStream in;
    private final Reader reader;
    private final int longestLine;
    private final @Nullable Writer copy;
    private char[] chars = new char[FIRST_BUFFER];
    private int length;
    private boolean isFull;
    private boolean isEnded;
    private boolean isBad;
    private boolean endsLine = true;

    /** Decodes the stream, and writes every character to {@code copy} too. */
    Text(InputStream in, Options options, @Nullable Writer copy) throws IOException {
        this.in = in;
        CharsetDecoder decoder = options.charset
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(BAD);
        // A small input would spend much of its time on allocating the default buffer.
        int ready = in.available();
        this.reader = Channels.newReader(
                Channels.newChannel(in), decoder, ready > 0 && ready <= FIRST_BUFFER ? FIRST_BUFFER : -1);
        this.longestLine = Math.max(options.longestRowText(), HeaderSearch.MOST_CHARACTERS);
        this.copy = copy;
    }

    /** What to say of bytes that are no text in this charset. */
    static String undecodable(Charset charset) {
        return "The text is not " + charset.name() + ", or is cut off. Name its encoding with charset(...): "
                + "Excel saves CSV as windows-1252 in Western Europe and the Americas, and Unicode Text as UTF-16LE";
    }

    /**
     * At least one more line, or {@code null} at the end.
     *
     * @throws CharacterCodingException if the next line has bad bytes
     * @throws Cells.TooLong if it is longer than any row or header
     */
    @Nullable
    String next() throws IOException {
        String block = isBad ? "" : beforeBadLine(lines());
        if (block.isEmpty()) {
            if (isBad) {
                throw new CharacterCodingException();
            }
            return null;
        }
        endsLine = Cuts.isLineEnd(block.charAt(block.length() - 1));
        if (copy != null) {
            copy.write(block);
        }
        return block;
    }

    boolean isCopied() {
        return copy != null;
    }

    /** Whether the text so far ends with a line end, as only the last block may not. */
    boolean endsLine() {
        return endsLine;
    }

    private String lines() throws IOException {
        int cut = 0;
        while (cut == 0 && !isEnded) {
            int searched = Math.max(length - 1, 0);
            fill();
            cut = isEnded ? length : Cuts.afterLastLine(chars, searched, length);
        }
        if (isFull && !isEnded) {
            cut = Cuts.outsideQuotes(chars, cut);
        }
        String block = new String(chars, 0, cut);
        length -= cut;
        System.arraycopy(chars, cut, chars, 0, length);
        return block;
    }

    private void fill() throws IOException {
        if (length > longestLine + FULL_BUFFER) {
            throw new Cells.TooLong();
        }
        if (length == chars.length || (isFull && chars.length < FULL_BUFFER)) {
            chars = Arrays.copyOf(chars, (int) Math.min(chars.length * 4L, longestLine + 2L * FULL_BUFFER));
        }
        int end = Math.min(chars.length, length + FULL_BUFFER);
        do {
            int count = reader.read(chars, length, Math.min(end - length, READ_SIZE));
            isEnded = count < 0;
            length += Math.max(count, 0);
            isFull = length == end;
        } while (!isEnded && !isFull && (reader.ready() || in.available() > 0));
    }

    private String beforeBadLine(String block) {
        int bad = block.indexOf(BAD);
        while (bad > 0 && Character.isHighSurrogate(block.charAt(bad - 1))) {
            bad = block.indexOf(BAD, bad + 1);
        }
        isBad = bad >= 0;
        return isBad
                ? block.substring(0, Math.max(block.lastIndexOf('\n', bad), block.lastIndexOf('\r', bad)) + 1)
                : block;
    }
}
