package dev.coax.csv;

import dev.coax.files.spi.Input;
import dev.coax.files.spi.ReadAhead;
import dev.coax.runtime.CoercionException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/** The rows under a header, in order. Those of a large input are parsed ahead, on all cores. */
final class ParsedRows {
    private final Options options;
    private final Input input;
    private final RowMaker maker;
    private final ReadAhead<String, Batch> batches;
    private Batch batch;
    private int taken;
    private long linesBefore;
    private boolean isDrained;

    ParsedRows(Options options, Input input, RowMaker maker, Text text, HeaderSearch search) {
        this.options = options;
        this.input = input;
        this.maker = maker;
        this.linesBefore = search.linesTaken();
        batch = Batch.parse(search.rest(), maker);
        // Blocks of no size get no threads, which could write to the copy after a failure.
        batches = new ReadAhead<>(
                text::next,
                block -> text.isCopied() ? 0 : block.length() * Character.BYTES,
                block -> Batch.parse(block, maker));
    }

    /** The next row, or {@code null} at the end. */
    @Nullable
    ParsedRow next() throws IOException {
        while (taken == batch.rows().size()) {
            linesBefore += batch.lines();
            Batch next = batch.fault() == null ? read("") : afterFault();
            if (next == null) {
                return null;
            }
            batch = next;
            taken = 0;
        }
        return batch.rows().get(taken++);
    }

    /** The line of the row that was last given. */
    long lineOf(ParsedRow row) {
        return linesBefore + row.line();
    }

    void close() {
        batches.stop();
    }

    private Batch afterFault() throws IOException {
        if (batch.fault() == Batch.Fault.STRAY_QUOTE) {
            throw fault("Text follows a closing quote: a quote in the cell is stray or not doubled");
        }
        String open = batch.rest();
        if (batch.fault() == Batch.Fault.TOO_LONG || open.length() > options.longestRowText()) {
            throw tooLong();
        }
        // The cut fell inside a cell, so what was made of the next block is wrong. Doubling keeps the work linear.
        StringBuilder joined = new StringBuilder(open);
        while (!isDrained && joined.length() < Math.min(2L * open.length(), options.longestRowText() + 1L)) {
            Batch more = read(joined);
            joined.append(more == null ? "" : more.block());
        }
        if (joined.length() == open.length()) {
            throw fault("A quote is never closed: the file is cut off, or the quote is stray");
        }
        return Batch.parse(joined.toString(), maker);
    }

    private @Nullable Batch read(CharSequence before) throws IOException {
        if (isDrained) {
            return null;
        }
        try {
            Batch next = batches.next();
            isDrained = next == null;
            return next;
        } catch (CharacterCodingException e) {
            throw input.fault(linesBefore + (before + ".").lines().count(), 0, Text.undecodable(options.charset));
        } catch (Cells.TooLong e) {
            throw tooLong();
        }
    }

    private CoercionException tooLong() {
        return input.fault(linesBefore + 1, 0, options.tooLong() + ". A quote may be left open");
    }

    private CoercionException fault(String sentence) {
        return input.fault(linesBefore + 1, batch.cell(), sentence);
    }
}
