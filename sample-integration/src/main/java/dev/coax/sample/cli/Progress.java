package dev.coax.sample.cli;

import dev.coax.runtime.Transfer;
import java.io.PrintWriter;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** Prints a line when a transfer reaches a new type, and otherwise at most one a second. */
final class Progress implements Consumer<Transfer.Counts> {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final PrintWriter out;
    private final LongSupplier nanoTime;
    private Map<String, Long> shown = Map.of();
    private long shownAt;

    Progress(PrintWriter out, LongSupplier nanoTime) {
        this.out = out;
        this.nanoTime = nanoTime;
        this.shownAt = nanoTime.getAsLong();
    }

    @Override
    public void accept(Transfer.Counts counts) {
        Map<String, Long> written = counts.byName();
        long now = nanoTime.getAsLong();
        if (written.equals(shown) || (written.size() == shown.size() && now - shownAt < QUIET_NANOS)) {
            return;
        }
        out.println(written.entrySet().stream()
                .filter(count -> !count.getValue().equals(shown.get(count.getKey())))
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(Collectors.joining(", ", "... ", "")));
        shown = written;
        shownAt = now;
    }
}
