package dev.coax.cli;

import dev.coax.cli.io.By;
import dev.coax.cli.io.Failure;
import dev.coax.cli.io.Inputs;
import dev.coax.cli.io.Streams;
import dev.coax.infer.Inference;
import dev.coax.infer.Summary;
import dev.coax.infer.view.View;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code coax merge}. */
@Command(name = "merge", description = "Merges saved summaries into the summary of all their data.")
final class MergeCommand implements Runnable {
    private final Streams streams;

    @Option(
            names = "--by",
            paramLabel = "kind|label",
            description = "kind drops the labels, so that any summaries merge. Default: what they are by.")
    @Nullable
    By by;

    @Mixin
    OutputOption output = new OutputOption();

    @Parameters(
            paramLabel = "SUMMARY",
            arity = "1..*",
            description = "A file from 'coax infer --format summary', or - for standard input.")
    List<Path> files = new ArrayList<>();

    MergeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        try (Inputs inputs = Inputs.of(files, streams)) {
            inputs.firstData().ifPresent(name -> {
                throw new Failure(name + " is not a saved summary. To add data, use 'coax infer --format summary'.");
            });
            output.check(inputs);
            Summary merged = inputs.read(Inference.by(inputs.equivalence(by)));
            output.write(streams, merged::write);
            View.notes(merged).forEach(streams::tell);
        }
    }
}
