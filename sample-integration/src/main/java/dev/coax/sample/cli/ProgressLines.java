package dev.coax.sample.cli;

import dev.coax.migrate.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Prints a line when a run reaches a new type, and otherwise at most one a second. */
final class ProgressLines implements Consumer<Progress> {
    private final PrintWriter out;
    private final Set<String> types = new HashSet<>();
    private Duration next = Duration.ZERO;

    ProgressLines(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void accept(Progress progress) {
        if (types.add(progress.type()) || progress.elapsed().compareTo(next) >= 0) {
            out.println(progress);
            next = progress.elapsed().plusSeconds(1);
        }
    }
}
