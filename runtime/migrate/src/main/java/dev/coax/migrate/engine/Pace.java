package dev.coax.migrate.engine;

import dev.coax.migrate.Progress;
import dev.coax.migrate.Result;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Tells a listener how far a run has got. */
final class Pace {
    private final @Nullable Consumer<Progress> listener;
    private final Findings findings;
    private final long start = System.nanoTime();
    private long total = -1;
    private long read;

    Pace(@Nullable Consumer<Progress> listener, Findings findings) {
        this.listener = listener;
        this.findings = findings;
    }

    /** Counts the source, if anyone listens. */
    void expect(LongSupplier rows) {
        total = listener == null ? -1 : rows.getAsLong();
    }

    void advance(String type, int rows) {
        read += rows;
        if (listener != null && rows > 0) {
            listener.accept(new Progress(
                    type,
                    read,
                    total < 0 ? OptionalLong.empty() : OptionalLong.of(Math.max(total, read)),
                    findings.total(Result.CREATED),
                    findings.total(Result.UPDATED),
                    findings.total(Result.REJECTED),
                    Duration.ofNanos(System.nanoTime() - start)));
        }
    }
}
