package dev.coax.csv;

import dev.coax.files.Format;
import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.files.spi.MessageWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Work on a file's bytes. It is a format so that the file is unpacked, and its failures worded, like any other. */
final class Pass<R> extends Format<R> {
    private final Work<R> work;

    interface Work<R> {
        R on(Input input) throws IOException;
    }

    Pass(Class<R> result, Work<R> work) {
        super(result);
        this.work = work;
    }

    R over(Path file) {
        try (Stream<R> results = files(List.of(file)).pull()) {
            return results.findFirst().orElseThrow();
        }
    }

    @Override
    protected Extent extent() {
        return Extent.WHOLE;
    }

    @Override
    protected MessageReader<R> reader(Input input) {
        return new MessageReader<>() {
            private boolean isDone;

            @Override
            public @Nullable R next() throws IOException {
                R result = isDone ? null : work.on(input);
                isDone = true;
                return result;
            }

            @Override
            public long line() {
                return 0;
            }
        };
    }

    @Override
    protected @Nullable ExcerptReader<R> excerpts(Input input) {
        return null;
    }

    @Override
    protected MessageWriter<R> writer(OutputStream out) {
        throw new UnsupportedOperationException("A pass only reads");
    }

    @Override
    protected void merge(Input existing, Input added, boolean keepMessages, OutputStream out) {
        throw new UnsupportedOperationException("A pass only reads");
    }
}
