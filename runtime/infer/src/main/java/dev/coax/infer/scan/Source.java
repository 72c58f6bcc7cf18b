package dev.coax.infer.scan;

import dev.coax.files.OpenInput;
import dev.coax.json.spi.Spaces;
import dev.coax.json.spi.Syntax;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.exc.JacksonIOException;

/** One input, from which threads take turns to read a block. */
final class Source extends Origin {
    /** A block grows to this many times its usual size. A longer value is streamed. */
    private static final int GROWTH = 32;

    private final OpenInput content;
    private final int blockSize;
    private byte[] rest = {};
    private int blocks;
    private @Nullable Exception failure;
    private volatile boolean isDone;

    Source(int index, String name, OpenInput content, int blockSize) {
        super(index, name);
        this.content = content;
        this.blockSize = blockSize;
    }

    boolean isDone() {
        return isDone;
    }

    /** The next block, or none at the end. A value that is too long for one is counted here, while the others wait. */
    synchronized @Nullable Block next(Worker worker) {
        try {
            while (!isDone) {
                Block block = read(worker);
                if (block != null) {
                    return block;
                }
            }
        } catch (IOException | JacksonIOException e) {
            failure = e;
            worker.failed(this);
            close();
        }
        return null;
    }

    private @Nullable Block read(Worker worker) throws IOException {
        int filled = rest.length;
        int size = filled + blockSize;
        byte[] bytes = worker.buffer(size);
        System.arraycopy(rest, 0, bytes, 0, filled);
        int number = blocks++;
        while (true) {
            filled += content.readNBytes(bytes, filled, size - filled);
            int start = Syntax.start(bytes, 0, filled);
            int from = number == 0 ? start : Math.max(0, start);
            if (from < 0) {
                worker.refuse(new Block(this, number, bytes, 0, filled), new Fault(0, 0, 0, Syntax.UTF_16, false));
                close();
                return null;
            }
            int cut = filled < size ? filled : Cuts.last(bytes, from, filled);
            if (cut >= 0) {
                rest = Arrays.copyOfRange(bytes, cut, filled);
                if (filled < size) {
                    close();
                }
                return new Block(this, number, bytes, from, cut);
            }
            if (size >= GROWTH * blockSize) {
                return uncut(new Block(this, number, bytes, from, filled), worker);
            }
            size = Math.min(2 * size, GROWTH * blockSize);
            bytes = worker.buffer(size);
        }
    }

    /** Deals with a window that shows no sure end of a value. It holds a long one, indented lines, or bad lines. */
    private @Nullable Block uncut(Block window, Worker worker) throws IOException {
        Sieve sieve = worker.skipper();
        int cut = sieve == null ? -1 : sieve.lastCut(window);
        if (cut >= 0) {
            rest = Arrays.copyOfRange(window.bytes(), cut, window.to());
            return new Block(this, window.number(), window.bytes(), window.from(), cut);
        }
        if (sieve != null && sieve.isOneBadLine(window)) {
            rest = afterLine();
            return window;
        }
        rest = worker.stream(this, window, content);
        return null;
    }

    /** Reads past the rest of a line, and returns what was read from its end on. */
    private byte[] afterLine() throws IOException {
        while (true) {
            byte[] bytes = content.readNBytes(blockSize);
            int end = Spaces.lineEnd(bytes, 0, bytes.length);
            if (end < bytes.length || bytes.length == 0) {
                return Arrays.copyOfRange(bytes, end, bytes.length);
            }
        }
    }

    synchronized void close() {
        if (!isDone) {
            isDone = true;
            rest = new byte[0];
            try {
                content.release();
            } catch (IOException _) {
                // Nothing was written, so nothing is lost.
            }
        }
    }

    /** What to throw, now that the bytes have failed. */
    synchronized RuntimeException explainFailure() {
        return content.explain(Objects.requireNonNull(failure), firstLine(blocks) - 1);
    }
}
