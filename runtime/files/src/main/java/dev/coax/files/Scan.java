package dev.coax.files;

import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.spi.Position;
import dev.coax.runtime.spi.Scanned;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Reads inputs one after another, each open only while it is read. */
final class Scan<M, R> extends Spliterators.AbstractSpliterator<R> {
    private final Format<?> format;
    private final Iterator<Bytes> rest;
    private final Start<M> start;
    private final Result<M, R> result;
    private final @Nullable Consumer<Unreadable> unreadable;
    private @Nullable Unreadable skipped;
    private @Nullable OpenInput open;
    private @Nullable MessageReader<M> reader;
    private @Nullable RuntimeException failure;
    private long line;

    interface Start<M> {
        MessageReader<M> reader(Input input) throws IOException;
    }

    /** What the stream gives for the reader's last message. */
    interface Result<M, R> {
        R of(M message, MessageReader<M> reader, Input input) throws IOException;
    }

    private Scan(
            Format<?> format,
            List<Bytes> inputs,
            Start<M> start,
            Result<M, R> result,
            @Nullable Consumer<Unreadable> unreadable) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.format = format;
        this.rest = inputs.iterator();
        this.start = start;
        this.result = result;
        this.unreadable = unreadable;
    }

    static <M, R> Stream<R> of(Format<?> format, List<Bytes> inputs, Start<M> start, Result<M, R> result) {
        return of(format, inputs, start, result, null);
    }

    /** A scan that gives the consumer, if there is one, each bad record that it can read past. */
    static <M, R> Stream<R> of(
            Format<?> format,
            List<Bytes> inputs,
            Start<M> start,
            Result<M, R> result,
            @Nullable Consumer<Unreadable> unreadable) {
        Scan<M, R> scan = new Scan<>(format, inputs, start, result, unreadable);
        return StreamSupport.stream(scan, false).onClose(scan::close);
    }

    static <T, R> Stream<R> converted(
            Format<T> format, List<Bytes> inputs, Function<? super T, ? extends R> converter) {
        return Scan.<R, R>of(format, inputs, input -> format.reader(input, converter), (message, _, _) -> message);
    }

    static <M> Scanned.Found<M> found(M message, MessageReader<M> reader, Input input) {
        return new Scanned.Found<>(message, new Position(input.name(), reader.line(), reader.column()));
    }

    @Override
    public boolean tryAdvance(Consumer<? super R> action) {
        // Going on after a failure would skip messages, or end as if none were missing.
        if (failure != null) {
            throw failure;
        }
        while (open != null || rest.hasNext()) {
            if (open == null) {
                open = new OpenInput(rest.next());
                line = 0;
            }
            R next = next(open);
            if (next != null) {
                action.accept(next);
                return true;
            }
            if (skipped != null && unreadable != null) {
                Unreadable bad = skipped;
                skipped = null;
                unreadable.accept(bad);
            }
        }
        return false;
    }

    private @Nullable R next(OpenInput from) {
        try {
            if (reader == null) {
                reader = start.reader(from.input);
            }
            M message;
            try {
                message = reader.next();
            } catch (CoercionException bad) {
                skip(from, reader, bad);
                return null;
            }
            if (message != null) {
                line = reader.line();
                return result.of(message, reader, from.input);
            }
            from.finish();
            release();
            return null;
        } catch (IOException | RuntimeException e) {
            RuntimeException worded = format.guarded(from.explain(e, line));
            failure = worded;
            try {
                release();
            } catch (IOException alsoThrown) {
                worded.addSuppressed(alsoThrown);
            }
            throw worded;
        }
    }

    private void skip(OpenInput from, MessageReader<M> stopped, CoercionException bad) throws IOException {
        if (unreadable == null || from.hasFailed()) {
            throw bad;
        }
        if (format.extent() == Format.Extent.DOCUMENT) {
            // The file is the record, so the next one is safe whatever is wrong with it.
            release();
        } else if (!stopped.skip()) {
            throw bad;
        }
        skipped = new Unreadable(null, format.guarded(bad).problems());
    }

    private void close() {
        if (failure == null && (open != null || rest.hasNext())) {
            failure = new IllegalStateException("The stream was closed before its end");
        }
        Failures.doing("close the input", this::release);
    }

    private void release() throws IOException {
        OpenInput input = open;
        MessageReader<M> last = reader;
        open = null;
        reader = null;
        try {
            if (last != null) {
                last.close();
            }
        } finally {
            if (input != null) {
                input.release();
            }
        }
    }
}
