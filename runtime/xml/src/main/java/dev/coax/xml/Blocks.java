package dev.coax.xml;

import dev.coax.files.spi.ReadAhead;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Cuts UTF-8 before what looks like a message's start tag, and puts each block between the tags around the messages. A
 * cut is a guess, since that text may stand in a comment or deeper down, so a block is kept until it has been parsed.
 */
final class Blocks implements ReadAhead.Source<byte[]> {
    private final InputStream bytes;
    private final byte[] before;
    private final byte[] after;
    private final byte[] tag;
    private final Queue<byte[]> unconfirmed = new ConcurrentLinkedQueue<>();
    private final byte[] buffer;
    private int length;
    private boolean hasEnded;
    private @Nullable IOException failure;

    /** The blocks of the first bytes and then the others, for messages whose name is spelt like this. */
    Blocks(byte[] first, InputStream others, Surroundings surroundings, String name) {
        this.buffer = Arrays.copyOf(first, first.length + ReadAhead.FULL_SIZE);
        this.length = first.length;
        this.bytes = others;
        this.before = surroundings.startTags();
        this.after = surroundings.innermostEndTag();
        this.tag = ('<' + name).getBytes(StandardCharsets.UTF_8);
    }

    /** The next block; or {@code null} if the input ends or fails before a cut, or a block would be too long. */
    @Override
    public synchronized byte @Nullable [] next() {
        int cut = 0;
        while (cut == 0 && !hasEnded) {
            int searched = Math.max(0, length - tag.length - 1);
            hasEnded = length == buffer.length || !fill();
            cut = lastCutAfter(searched);
        }
        if (cut == 0) {
            return null;
        }
        byte[] block = ByteBuffer.allocate(before.length + cut + after.length)
                .put(before)
                .put(buffer, 0, cut)
                .put(after)
                .array();
        length -= cut;
        System.arraycopy(buffer, cut, buffer, 0, length);
        unconfirmed.add(block);
        return block;
    }

    private boolean fill() {
        try {
            int count = bytes.read(buffer, length, buffer.length - length);
            length += Math.max(0, count);
            return count >= 0;
        } catch (IOException e) {
            failure = e;
            return false;
        }
    }

    private int lastCutAfter(int searched) {
        for (int at = length - tag.length - 1; at > searched; at--) {
            int end = at + tag.length;
            if (buffer[at] == '<'
                    && Arrays.equals(buffer, at, end, tag, 0, tag.length)
                    && " \t\r\n/>".indexOf(buffer[end]) >= 0) {
                return at;
            }
        }
        return 0;
    }

    /** Forgets the oldest block, which has been read. */
    void confirm() {
        unconfirmed.remove();
    }

    /** Cuts no more, and gives all that is not confirmed, after the start tags. A failure comes in its place. */
    synchronized InputStream rest() {
        hasEnded = true;
        List<InputStream> pieces = new ArrayList<>(List.of(new ByteArrayInputStream(before)));
        for (byte[] block : unconfirmed) {
            pieces.add(new ByteArrayInputStream(block, before.length, block.length - before.length - after.length));
        }
        pieces.add(new ByteArrayInputStream(buffer, 0, length));
        pieces.add(new Unread());
        return new SequenceInputStream(Collections.enumeration(pieces));
    }

    /** What is left of the input, which a sequence must not close. */
    private final class Unread extends InputStream {
        @Override
        public int read() throws IOException {
            return sound().read();
        }

        @Override
        public int read(byte[] into, int offset, int most) throws IOException {
            return sound().read(into, offset, most);
        }

        private InputStream sound() throws IOException {
            if (failure != null) {
                throw failure;
            }
            return bytes;
        }
    }
}
