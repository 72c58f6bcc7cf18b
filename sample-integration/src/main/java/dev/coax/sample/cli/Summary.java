package dev.coax.sample.cli;

import dev.coax.runtime.Transfer;
import java.io.PrintWriter;
import java.util.Locale;

/** The counts that end a migration. */
final class Summary {
    private Summary() {}

    static void print(Transfer.Counts counts, String target, PrintWriter out) {
        out.println("Wrote " + counts.total() + " records to " + target);
        counts.byName().forEach((type, count) -> out.format(Locale.ROOT, "  %-16s %7d%n", type, count));
    }
}
