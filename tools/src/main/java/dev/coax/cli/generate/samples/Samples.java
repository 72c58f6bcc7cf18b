package dev.coax.cli.generate.samples;

import dev.coax.cli.io.Failure;
import dev.coax.cli.io.JsonOptions;
import dev.coax.cli.io.Streams;
import dev.coax.infer.Coarsening;
import dev.coax.infer.CountingType;
import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import dev.coax.infer.view.View;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts JSON samples: once by kind, and again by their tags if there seem to be any. */
final class Samples {
    static final Path STANDARD_INPUT = Path.of("-");

    /** Also the most variants in a family. */
    private static final int VALUES_KEPT = 400;

    private final List<Path> inputs;
    private final JsonOptions options;
    private final Streams streams;
    private final @Nullable Path copyOfInput;

    private Samples(List<Path> inputs, JsonOptions options, Streams streams, @Nullable Path copyOfInput) {
        this.inputs = inputs;
        this.options = options;
        this.streams = streams;
        this.copyOfInput = copyOfInput;
    }

    /** The type of the items, with its maps found and its values kept. */
    static CountingType count(List<Path> inputs, JsonOptions options, Streams streams) {
        try {
            if (!inputs.contains(STANDARD_INPUT)) {
                return new Samples(inputs, options, streams, null).count();
            }
            var copy = Files.createTempFile("coax", ".json");
            // For Ctrl-C, which runs no finally.
            copy.toFile().deleteOnExit();
            try {
                try (var out = Files.newOutputStream(copy)) {
                    streams.in().transferTo(out);
                }
                return new Samples(inputs, options, streams, copy).count();
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new Failure("Cannot keep a copy of standard input, to read it twice: " + e, e);
        }
    }

    private CountingType count() throws IOException {
        Summary summary;
        try (var in = standardInput()) {
            summary = options.read(inference(Equivalence.KIND), inputs, streams.reading(in));
        }
        View.notes(summary).forEach(streams::tell);
        var type = options.withMaps(summary.type().byKind());
        var files = Inference.filesIn(
                inputs.stream().filter(it -> !it.equals(STANDARD_INPUT)).toList());
        if (files.stream().anyMatch(file -> !Files.isRegularFile(file) || Summary.isSummary(file))
                || (copyOfInput != null && Summary.isSummary(copyOfInput))) {
            streams.tell("Variants are not looked for in a summary or a named pipe, as that takes a second reading.");
            return type;
        }
        var tags = Tags.candidates(type);
        if (tags.isEmpty()) {
            return type;
        }
        var tagged = byTags(tags, files);
        // Each variant takes paths of its own, which may be too many where one record's were not.
        return keysGivenUp(summary).containsAll(keysGivenUp(tagged)) ? options.withMaps(tagged.type()) : type;
    }

    private Summary byTags(Set<String> tags, List<Path> files) {
        var inference = options.configure(inference(Equivalence.byTags(tags)));
        if (copyOfInput == null) {
            return inference.of(files);
        }
        var piped = inference.of(List.of(copyOfInput));
        return files.isEmpty() ? piped : piped.merge(inference.of(files));
    }

    private InputStream standardInput() throws IOException {
        return copyOfInput == null ? InputStream.nullInputStream() : Files.newInputStream(copyOfInput);
    }

    private static Inference inference(Equivalence equivalence) {
        return Inference.by(equivalence).keepingValues(VALUES_KEPT);
    }

    private static List<Coarsening> keysGivenUp(Summary summary) {
        return summary.coarsenings().stream()
                .filter(it -> it.reason() == Coarsening.Reason.KEYS)
                .toList();
    }
}
