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
    private final Text text;
    private @Nullable ReadAhead<String, Batch> batches;
    private Batch batch;
    private int taken;
    private long linesBefore;
    private boolean isDrained;
    private @Nullable Exception failure;

    ParsedRows(Options options, Input input, RowMaker maker, Text text, HeaderSearch search) {
        this.options = options;
        this.input = input;
        this.maker = maker;
        this.text = text;
        this.linesBefore = search.linesTaken();
        batch = Batch.parse(search.rest(), maker);
    }

    /** The next row, or {@code null} at the end. */
    @Nullable
    ParsedRow next() throws IOException {
        while (taken == batch.rows().size()) {
            linesBefore += batch.lines();
            Batch next = batch.fault() == null ? read() : afterFault();
            if (next == null) {
                checkEnd("");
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
        if (batches != null) {
            batches.stop();
        }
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
            Batch more = read();
            joined.append(more == null ? "" : more.block());
        }
        if (joined.length() == open.length()) {
            checkEnd(open);
            throw fault("A quote is never closed: the file is cut off, or the quote is stray");
        }
        return Batch.parse(joined.toString(), maker);
    }

    /** The next batch, or {@code null} at the end or at a failure, which waits for the rows before it. */
    private @Nullable Batch read() {
        Batch next = null;
        try {
            next = isDrained ? null : nextBatch();
        } catch (IOException | Cells.TooLong e) {
            failure = e;
        }
        isDrained = next == null;
        return next;
    }

    /** Throws what ended the input early, after this text of an unfinished row. */
    private void checkEnd(String open) throws IOException {
        switch (failure) {
            case null -> {}
            case CharacterCodingException _ ->
                throw input.fault(linesBefore + (open + '.').lines().count(), 0, Text.undecodable(options.charset));
            case IOException e -> throw e;
            default -> throw tooLong();
        }
    }

    private @Nullable Batch nextBatch() throws IOException {
        if (batches != null) {
            return batches.next();
        }
        // A small input ends here, and is spared the set-up.
        String first = text.next();
        if (first == null) {
            return null;
        }
        // Blocks of no size get no threads, which could write to the copy after a failure.
        batches = new ReadAhead<>(
                text::next,
                block -> text.isCopied() ? 0 : block.length() * Character.BYTES,
                block -> Batch.parse(block, maker));
        return Batch.parse(first, maker);
    }

    private CoercionException tooLong() {
        return input.fault(linesBefore + 1, 0, options.tooLong() + ". A quote may be left open");
    }

    private CoercionException fault(String sentence) {
        return input.fault(linesBefore + 1, batch.cell(), sentence);
    }
}
