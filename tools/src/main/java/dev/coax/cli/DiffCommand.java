package dev.coax.cli;

import dev.coax.cli.io.By;
import dev.coax.cli.io.Failure;
import dev.coax.cli.io.Inputs;
import dev.coax.cli.io.JsonOptions;
import dev.coax.cli.io.Streams;
import dev.coax.infer.Equivalence;
import dev.coax.infer.Inference;
import dev.coax.infer.Maps;
import dev.coax.infer.Summary;
import dev.coax.infer.view.Drift;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code coax diff}. */
@Command(
        name = "diff",
        description = "Shows how the type of newer data has drifted from that of older.",
        exitCodeOnExecutionException = 2,
        footer = "%nExits with 0 if there is no drift, 1 if there is, and 2 on an error.")
final class DiffCommand implements Callable<Integer> {
    private final Streams streams;

    @Option(
            names = "--by",
            paramLabel = "kind|label",
            description = "label also compares sets of keys. Default: kind, or what the saved summaries are by.")
    @Nullable
    By by;

    @Mixin
    JsonOptions json = new JsonOptions();

    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "A saved summary, JSON data, a folder, or - for standard input.")
    Path oldPath = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "Likewise.")
    Path newPath = Path.of("");

    DiffCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        if (Inputs.isStandard(oldPath) && Inputs.isStandard(newPath)) {
            throw new Failure("Only one of OLD and NEW can be standard input");
        }
        Maps maps = json.maps();
        try (Inputs older = Inputs.of(List.of(oldPath), streams);
                Inputs newer = Inputs.of(List.of(newPath), streams)) {
            Summary old = read(older, newer);
            Summary now = read(newer, older);
            Drift drift = JsonOptions.worded(() -> Drift.between(old, now, maps));
            streams.out().print(drift);
            return drift.changes().isEmpty() ? 0 : 1;
        }
    }

    /** Data is read as the summary on the other side was. */
    private Summary read(Inputs side, Inputs other) {
        Equivalence equivalence = side.equivalence(by != null || side.hasSummaries() ? by : other.nearest());
        return json.read(Inference.by(equivalence), side, streams);
    }
}
