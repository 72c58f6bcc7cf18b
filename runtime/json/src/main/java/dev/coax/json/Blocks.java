package dev.coax.json;

import dev.coax.files.spi.ReadAhead;
import dev.coax.json.bind.Binding;
import dev.coax.json.bind.Faults;
import dev.coax.json.bind.Settings;
import dev.coax.json.spi.Spaces;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into blocks of whole lines. A block is whatever has arrived, so a slow stream is not kept waiting. */
final class Blocks {
    static final int FULL_SIZE = ReadAhead.FULL_SIZE;

    private static final int FIRST_SIZE = 8 << 10;

    private final InputStream in;
    private final Settings settings;
    private final boolean refusesArray;

    // Blocks share the buffer, which is only ever added to.
    private byte[] buffer = new byte[FIRST_SIZE];
    private int from;
    private int to;
    private boolean afterCr;
    private boolean isFirst = true;
    private boolean ended;

    /** Whole lines, of which only the input's last may lack its end. */
    @SuppressWarnings("ArrayRecordComponent")
    record Block(byte[] bytes, int from, int to) {}

    Blocks(InputStream in, Binding<?> binding) {
        this.in = in;
        this.settings = binding.settings();
        this.refusesArray = binding.readsObjects();
    }

    /** The most bytes in a line. */
    static int maxLine(Settings settings) {
        return (int) Math.min(1 << 30, Math.max(4L * settings.maxLength(), 8L * FULL_SIZE));
    }

    static String tooLong(Settings settings) {
        return "The line has more than " + maxLine(settings) + " bytes (see maxLength)";
    }

    /** The next block, or null at the end. A line that is too long is a {@link Faults}. */
    @Nullable
    Block next() throws IOException {
        while (!ended) {
            if (to == buffer.length) {
                renew();
            }
            int searched = to;
            int count = in.read(buffer, to, Math.min(buffer.length - to, FULL_SIZE));
            ended = count < 0;
            to += Math.max(count, 0);
            if (afterCr && from < to) {
                // The other half of a CRLF.
                from += buffer[from] == '\n' ? 1 : 0;
                afterCr = false;
            }
            for (int end = to; end > Math.max(searched, from); end--) {
                if (Spaces.isLineEnd(buffer[end - 1])) {
                    afterCr = buffer[end - 1] == '\r';
                    return cut(end);
                }
            }
        }
        return from < to ? cut(to) : null;
    }

    private Block cut(int end) {
        Block block = new Block(buffer, from, end);
        from = end;
        isFirst = false;
        return block;
    }

    private void renew() {
        int rest = to - from;
        boolean isTooLong = rest > maxLine(settings);
        // A whole export on one line could fill the heap long before the limit.
        if (isFirst && (refusesArray || isTooLong) && buffer[Text.start(buffer, from, to)] == '[') {
            throw Faults.at(null, null, "The input is one long array (see Json.array)");
        }
        if (isTooLong) {
            throw Faults.at(null, null, tooLong(settings));
        }
        long size = Math.max(2L * rest, Math.min(4L * buffer.length, FULL_SIZE));
        byte[] next = new byte[(int) Math.min(size, maxLine(settings) + 1L)];
        System.arraycopy(buffer, from, next, 0, rest);
        buffer = next;
        from = 0;
        to = rest;
    }
}
