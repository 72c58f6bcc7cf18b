package dev.coax.sample.cli;

import dev.coax.files.Format;
import dev.coax.json.Json;
import dev.coax.runtime.CoercionException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.ExitCode;

/** Prints values as one JSON object a line, in UTF-8, and failures as text. */
final class JsonLines<T> {
    private final Format<T> format;
    private final OutputStream out;
    private final PrintWriter err;
    private boolean failed;

    JsonLines(Class<T> type, OutputStream out, PrintWriter err) {
        this.format = Json.lines(type);
        this.out = out;
        this.err = err;
    }

    /** Prints and closes the stream. If it fails, the values before the failure have been printed. */
    void print(Stream<T> values) {
        try (values) {
            format.write(untilFailure(values.iterator()), out);
        } catch (CoercionException | UncheckedIOException e) {
            report(e);
        }
    }

    // Ending the stream, rather than failing it, leaves no line half written.
    private Stream<T> untilFailure(Iterator<T> values) {
        return Stream.generate(() -> next(values))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    private Optional<T> next(Iterator<T> values) {
        try {
            return values.hasNext() ? Optional.of(values.next()) : Optional.empty();
        } catch (CoercionException | UncheckedIOException e) {
            report(e);
            return Optional.empty();
        }
    }

    private void report(RuntimeException failure) {
        err.println("error: " + failure.getMessage());
        failed = true;
    }

    int exitCode() {
        return failed ? ExitCode.SOFTWARE : ExitCode.OK;
    }
}
