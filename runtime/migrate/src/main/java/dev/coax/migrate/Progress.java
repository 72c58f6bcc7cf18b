package dev.coax.migrate;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How far a run has got.
 *
 * @param type what it is reading now
 * @param read the source's records so far, of all types
 * @param total how many there are, if every repository can tell
 */
public record Progress(
        String type, long read, OptionalLong total, long created, long updated, long rejected, Duration elapsed) {
    /** Records read in a second, on average. */
    public double rate() {
        return read * 1e9 / Math.max(1, elapsed.toNanos());
    }

    /** The time that the rest would take at that rate, if the total is known. */
    public Optional<Duration> timeLeft() {
        return total.isEmpty() || read == 0
                ? Optional.empty()
                : Optional.of(Duration.ofMillis((long) ((total.getAsLong() - read) * 1e3 / rate())));
    }

    /** One line, such as {@code Track: 2,000 of 8,000 read, 1,990 created, 0 updated, 10 rejected, 500/s, 0:12 left}. */
    @Override
    public String toString() {
        String of = total.isPresent() ? format(" of %,d", total.getAsLong()) : "";
        String left = timeLeft()
                .map(time -> format(", %d:%02d left", time.toMinutes(), time.toSecondsPart()))
                .orElse("");
        return format(
                "%s: %,d%s read, %,d created, %,d updated, %,d rejected, %,.0f/s%s",
                type, read, of, created, updated, rejected, rate(), left);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
