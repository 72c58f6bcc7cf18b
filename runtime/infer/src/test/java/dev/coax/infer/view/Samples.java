package dev.coax.infer.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Summaries of text, and views as text. */
final class Samples {
    static final Inference BY_KIND = Inference.by(Equivalence.KIND);
    static final Inference BY_LABEL = Inference.by(Equivalence.LABEL);
    static final Inference BY_LENGTH = Inference.by(dev.coax.infer.Samples.LENGTH);

    private Samples() {}

    /** The summary of JSON Lines that are written with single quotes. */
    static Summary of(Inference inference, String... lines) {
        String json = String.join("\n", lines).replace('\'', '"');
        return inference.of(new ByteArrayInputStream(json.getBytes(UTF_8)), "sample");
    }

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    interface Form {
        void write(Writer out) throws IOException;
    }

    static String text(Form form) {
        StringWriter out = new StringWriter();
        try {
            form.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }
}
