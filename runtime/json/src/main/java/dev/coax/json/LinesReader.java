package dev.coax.json;

import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.ReadAhead;
import dev.coax.json.bind.Faults;
import dev.coax.json.spi.Spaces;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads JSON Lines, and converts each message on the thread that parsed it. */
final class LinesReader<T, R> implements ExcerptReader<R> {
    private final Input input;
    private final Messages<T> messages;
    private final Function<? super T, ? extends R> converter;
    private final Blame<T> blame;
    private final ReadAhead<Blocks.Block, Batch<R>> batches;
    private volatile boolean closed;

    private Batch<R> batch = new Batch<>(new Blocks.Block(new byte[0], 0, 0));
    private int taken;
    private long linesBefore;

    /** Throws what the converter threw for a message, as the format would have. */
    interface Blame<T> {
        void raise(T message, RuntimeException thrown, long line);
    }

    LinesReader(Input input, Messages<T> messages, Function<? super T, ? extends R> converter, Blame<T> blame) {
        this.input = input;
        this.messages = messages;
        this.converter = converter;
        this.blame = blame;
        this.batches = new ReadAhead<>(
                new Blocks(input.bytes(), messages.binding())::next, block -> block.to() - block.from(), this::parse);
    }

    @Override
    public @Nullable R next() throws IOException {
        while (taken == batch.values.size()) {
            if (closed) {
                throw new IOException(input.name() + " is closed");
            }
            linesBefore += batch.lines;
            if (batch.failure != null) {
                batch.failure.raise(linesBefore);
            }
            if (!advance()) {
                return null;
            }
        }
        return batch.values.get(taken++);
    }

    @Override
    public boolean skip() throws IOException {
        Batch<R> failed = batch;
        if (failed.rest == null) {
            return false;
        }
        linesBefore++;
        batch = parse(failed.rest);
        taken = 0;
        if (!failed.isCutOff) {
            return true;
        }
        // Unless another object starts at once, the value may go on, or the input may be what is cut off.
        boolean goesOn = batch.block.from() < batch.block.to() || advance();
        return goesOn && batch.block.bytes()[batch.block.from()] == '{';
    }

    private boolean advance() throws IOException {
        Batch<R> next;
        try {
            next = batches.next();
        } catch (Faults tooLong) {
            throw tooLong.in(input.name(), linesBefore + 1);
        }
        if (next != null) {
            batch = next;
            taken = 0;
        }
        return next != null;
    }

    private Batch<R> parse(Blocks.Block block) {
        Batch<R> parsed = new Batch<>(block);
        byte[] bytes = block.bytes();
        try (LineParser<T> lines = new LineParser<>(messages, block)) {
            for (int from = block.from(); from < block.to() && !closed; parsed.lines++) {
                int to = Spaces.lineEnd(bytes, from, block.to());
                int next = to + (to + 1 < block.to() && bytes[to] == '\r' && bytes[to + 1] == '\n' ? 2 : 1);
                T message;
                try {
                    message = lines.read(from, to);
                } catch (Faults faults) {
                    parsed.failure = before -> {
                        throw faults.in(input.name(), before);
                    };
                    int first = Spaces.skipSpace(bytes, Text.start(bytes, from, to), to);
                    boolean opensArray = first < to && bytes[first] == '[';
                    if (!opensArray || !(lines.wasCutOff() || messages.binding().readsObjects())) {
                        parsed.rest = new Blocks.Block(bytes, Math.min(next, block.to()), block.to());
                        parsed.isCutOff = lines.wasCutOff();
                    }
                    break;
                }
                if (message != null) {
                    try {
                        parsed.add(Objects.requireNonNull(converter.apply(message)), from, to);
                    } catch (RuntimeException e) {
                        parsed.failure = before -> blame.raise(message, e, before + 1);
                        break;
                    }
                }
                from = next;
            }
        }
        return parsed;
    }

    @Override
    public long line() {
        return linesBefore + batch.line(taken - 1);
    }

    @Override
    public byte[] excerpt() {
        return batch.excerpt(taken - 1);
    }

    @Override
    public R restore(byte[] excerpt) {
        return converter.apply(messages.document(excerpt, input.name()));
    }

    @Override
    public void close() {
        closed = true;
        batches.stop();
    }
}
