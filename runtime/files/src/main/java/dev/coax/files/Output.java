package dev.coax.files;

import dev.coax.files.spi.MessageWriter;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One document while it is written. It numbers the messages, for their problems. */
final class Output<T> {
    private final Format<T> format;
    private final String name;
    private final OutputStream out;
    private @Nullable MessageWriter<T> writer;
    private long count;

    Output(Format<T> format, String name, OutputStream out) {
        this.format = format;
        this.name = name;
        this.out = out;
    }

    void write(Stream<? extends T> messages) throws IOException {
        try {
            // An iterator would gather all that a flatMap gives for one element.
            messages.sequential().forEachOrdered(message -> {
                try {
                    write(message);
                } catch (IOException e) {
                    throw new Unwritten(e);
                }
            });
        } catch (Unwritten e) {
            throw e.failure;
        }
    }

    private void write(@Nullable T message) throws IOException {
        count++;
        if (message == null) {
            throw new CoercionException(
                    List.of(new Problem("", null, "is null, which cannot be written as a message").in(origin(0))));
        }
        if (count > 1 && format.extent() == Format.Extent.DOCUMENT) {
            throw notOne("not several");
        }
        try {
            writer().write(message);
        } catch (CoercionException e) {
            throw format.guarded(new CoercionException(
                    e.problems().stream().map(problem -> problem.in(origin(0))).toList()));
        }
    }

    /** What problems call the message that is so many after the last one. */
    String origin(int ahead) {
        return name + ", message " + (count + ahead);
    }

    void finish() throws IOException {
        if (count == 0 && format.extent() == Format.Extent.DOCUMENT) {
            throw notOne("but there is none");
        }
        try {
            writer().finish();
        } catch (CoercionException e) {
            throw new CoercionException(e.problems().stream()
                    .map(problem -> problem.origin() == null ? problem.in(name) : problem)
                    .toList());
        }
        out.flush();
    }

    private MessageWriter<T> writer() throws IOException {
        if (writer == null) {
            writer = format.writer(out);
        }
        return writer;
    }

    private CoercionException notOne(String but) {
        String reason = "A document holds one " + format.type().getSimpleName() + ", " + but;
        return new CoercionException(List.of(new Problem("", null, reason).in(name)));
    }

    /** Carries a failure of the output, and no other, through a stream. */
    private static final class Unwritten extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final IOException failure;

        Unwritten(IOException failure) {
            super(failure);
            this.failure = failure;
        }
    }
}
