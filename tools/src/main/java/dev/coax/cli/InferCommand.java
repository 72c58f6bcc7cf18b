package dev.coax.cli;

import dev.coax.cli.io.By;
import dev.coax.cli.io.Failure;
import dev.coax.cli.io.Inputs;
import dev.coax.cli.io.JsonOptions;
import dev.coax.cli.io.Streams;
import dev.coax.infer.Inference;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import dev.coax.infer.view.View;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code coax infer}. */
@Command(name = "infer", description = "Shows the type of JSON data, and how often each part occurs.")
final class InferCommand implements Runnable {
    private static final int MOST_NAMED = 3;

    private final Streams streams;

    @Option(
            names = "--by",
            paramLabel = "kind|label",
            description = "kind merges all the objects at a place; label keeps those with different keys apart."
                    + " Default: kind, or what the saved summaries are by.")
    @Nullable
    By by;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "FORMAT",
            converter = Format.Names.class,
            description = {
                "tree     counts and shares, to read (default)",
                "type     the plain counting type, on one line",
                "schema   a JSON Schema that every item satisfies",
                "html     a page to explore (default for -o *.html)",
                "summary  to save, merge, compare and show later"
            })
    @Nullable
    Format format;

    @Mixin
    OutputOption output = new OutputOption();

    @Mixin
    JsonOptions json = new JsonOptions();

    @Parameters(
            paramLabel = "FILE",
            description = "JSON or JSON Lines, plain or gzipped; a folder of those; or a saved summary."
                    + " None, or -, is standard input.")
    List<Path> files = new ArrayList<>();

    InferCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        Format chosen = Objects.requireNonNullElseGet(format, this::formatOfOutput);
        if (json.overridesMaps() && (chosen == Format.TYPE || chosen == Format.SUMMARY)) {
            throw new Failure("--map and --record apply to the formats tree, schema and html."
                    + " A type or a summary keeps every key.");
        }
        Maps maps = json.maps();
        Summary summary;
        try (Inputs inputs = Inputs.of(files, streams)) {
            output.check(inputs);
            summary = json.read(Inference.by(inputs.equivalence(by)), inputs, streams);
        }
        write(summary, chosen, maps);
        if (chosen != Format.TREE || output.file().isPresent()) {
            View.notes(summary).forEach(streams::tell);
        }
    }

    private void write(Summary summary, Format chosen, Maps maps) {
        switch (chosen) {
            case TREE -> output.writeText(streams, view(summary, maps)::writeTree);
            case TYPE -> output.writeText(streams, out -> out.write(summary.type() + "\n"));
            case SCHEMA -> output.writeText(streams, view(summary, maps)::writeSchema);
            case HTML -> {
                View view = view(summary, maps);
                output.writeText(streams, out -> view.writePage(out, title()));
            }
            case SUMMARY -> output.write(streams, summary::write);
        }
    }

    private static View view(Summary summary, Maps maps) {
        return JsonOptions.worded(() -> View.of(summary, maps));
    }

    private Format formatOfOutput() {
        String name = output.file().map(Path::toString).orElse("").toLowerCase(Locale.ROOT);
        return name.endsWith(".html") || name.endsWith(".htm") ? Format.HTML : Format.TREE;
    }

    /** A page gets passed on, so it names the files and not the folders above them. */
    private String title() {
        String names = files.stream()
                .filter(file -> !Inputs.isStandard(file))
                .limit(MOST_NAMED)
                .map(file -> file.toAbsolutePath().normalize())
                .map(file ->
                        Objects.requireNonNullElse(file.getFileName(), file).toString())
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "Standard input" : names + (files.size() > MOST_NAMED ? " and others" : "");
    }
}
