package dev.coax.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.files.spi.ExcerptReader;
import dev.coax.files.spi.Input;
import dev.coax.files.spi.MessageReader;
import dev.coax.files.spi.MessageWriter;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The simplest format: a message a line, with bars between its values and nothing for null. */
final class Lines<T> extends Format<T> {
    final AtomicInteger scans = new AtomicInteger();
    final AtomicInteger merges = new AtomicInteger();
    private final Function<String[], T> parse;
    private final Function<T, List<Object>> print;
    private final Extent extent;

    Lines(Class<T> type, Function<String[], T> parse, Function<T, List<Object>> print) {
        this(type, parse, print, Extent.WHOLE);
    }

    private Lines(Class<T> type, Function<String[], T> parse, Function<T, List<Object>> print, Extent extent) {
        super(type);
        this.parse = parse;
        this.print = print;
        this.extent = extent;
    }

    Lines<T> asDocument() {
        return new Lines<>(type(), parse, print, Extent.DOCUMENT);
    }

    @Override
    protected Extent extent() {
        return extent;
    }

    @Override
    protected MessageReader<T> reader(Input input) {
        return excerpts(input);
    }

    @Override
    protected ExcerptReader<T> excerpts(Input input) {
        scans.incrementAndGet();
        BufferedReader text = new BufferedReader(new InputStreamReader(input.bytes(), UTF_8));
        return new ExcerptReader<>() {
            private String last;
            private long line;

            @Override
            public T next() throws IOException {
                last = text.readLine();
                line++;
                if ("bad".equals(last)) {
                    throw input.fault(line, 0, "The line is bad");
                }
                return last == null ? null : restore(excerpt());
            }

            @Override
            public long line() {
                return line;
            }

            @Override
            public byte[] excerpt() {
                return last.getBytes(UTF_8);
            }

            @Override
            public T restore(byte[] excerpt) {
                return parse.apply(Stream.of(new String(excerpt, UTF_8).split("\\|", -1))
                        .map(value -> value.isEmpty() ? null : value)
                        .toArray(String[]::new));
            }
        };
    }

    @Override
    protected MessageWriter<T> writer(OutputStream out) {
        return new MessageWriter<>() {
            @Override
            public void write(T message) throws IOException {
                String line = print.apply(message).stream()
                        .map(value -> Objects.toString(value, ""))
                        .collect(Collectors.joining("|"));
                if (line.contains("\n")) {
                    throw new CoercionException(List.of(new Problem("", line, "has a line break")));
                }
                out.write((line + "\n").getBytes(UTF_8));
            }

            @Override
            public void finish() {}
        };
    }

    @Override
    protected void merge(Input existing, Input added, boolean keepMessages, OutputStream out) throws IOException {
        merges.incrementAndGet();
        existing.bytes().transferTo(out);
        added.bytes().transferTo(out);
    }

    @Override
    protected String nameOf(String property) {
        return property.toUpperCase(Locale.ROOT);
    }
}
