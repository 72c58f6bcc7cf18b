package dev.coax.cli.io;

import dev.coax.infer.Progress;
import java.util.Locale;

/** Shows progress on standard error: one line that is redrawn on a terminal, and a line now and then in a log. */
final class ProgressLine implements AutoCloseable {
    /** Reports come about once a second. */
    private static final int REPORTS_PER_LOG_LINE = 10;

    private final Streams streams;
    private long reports;
    private int drawn;

    ProgressLine(Streams streams) {
        this.streams = streams;
    }

    synchronized void show(Progress progress) {
        String text = describe(progress);
        if (streams.errIsTerminal()) {
            draw(text);
        } else if (reports++ % REPORTS_PER_LOG_LINE == 0) {
            streams.tell(text);
        }
    }

    private static String describe(Progress progress) {
        long total = progress.totalBytes();
        String of = total > 0 ? " of " + size(total) + " (" + Math.min(100, 100 * progress.bytes() / total) + "%)" : "";
        return String.format(Locale.ROOT, "Read %s%s, %,d items", size(progress.bytes()), of, progress.items());
    }

    private static String size(long bytes) {
        return bytes < 1e9
                ? String.format(Locale.ROOT, "%.1f MB", bytes / 1e6)
                : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
    }

    private void draw(String text) {
        streams.err().print("\r" + text + " ".repeat(Math.max(0, drawn - text.length())) + "\r");
        streams.err().flush();
        drawn = text.length();
    }

    /** Wipes the line, so that results and errors start on a clean one. */
    @Override
    public synchronized void close() {
        if (drawn > 0) {
            draw("");
        }
    }
}
