package dev.coax.sample.cli;

import dev.coax.migrate.IncompleteException;
import dev.coax.migrate.Migration;
import dev.coax.migrate.Report;
import dev.coax.migrate.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The options that every migration has, and what it prints. */
final class MigrationOptions {
    private final PrintWriter out;
    private final PrintWriter err;

    @Option(names = "--dry-run", description = "Shows what a run would do, and changes nothing.")
    private boolean dryRun;

    @Option(names = "--verify", description = "Compares the target with the source, and changes nothing.")
    private boolean verify;

    @Option(names = "--delete", description = "Deletes what an earlier run moved and the source no longer has.")
    private boolean delete;

    @Option(
            names = "--rejects",
            paramLabel = "FILE",
            description = "Where bad records are listed. Default: coax-rejects.jsonl.")
    private @Nullable Path rejects;

    @Option(
            names = "--journal",
            paramLabel = "FILE",
            description = "The SQLite file that remembers what was moved. Default: in the target if that is a"
                    + " database, else coax-journal.db.")
    private @Nullable Path journal;

    @Option(names = "--name", paramLabel = "NAME", description = "Keeps several migrations apart in one journal.")
    private @Nullable String name;

    @Option(names = "--moved", description = "Accepts that the same source or target is now in another place.")
    private boolean moved;

    MigrationOptions(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    boolean writes() {
        return !dryRun && !verify;
    }

    void requireJournalApartFrom(Address address) throws IOException {
        if (journal != null && address.isSameFile(new Address.File(journal))) {
            throw new Refusal("--journal needs a file of its own. Without it, the journal is kept in the target");
        }
    }

    /** Runs it as the options say, prints the report, and gives the exit code. */
    int carryOut(Migration plain) {
        Migration migration;
        try {
            migration = applyTo(plain).onProgress(new ProgressLines(err));
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
            return ExitCode.USAGE;
        }
        Report report;
        try {
            report = dryRun ? migration.dryRun() : verify ? migration.verify() : migration.run();
        } catch (IncompleteException e) {
            report = e.report();
        }
        out.println(report);
        if (dryRun) {
            out.println("This was a dry run: nothing was changed.");
        }
        if (report.count(Result.GONE) > 0 && !delete) {
            out.println("--delete removes from the target what is gone from the source.");
        }
        return report.isClean() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** The engine names its methods, where the user of a command needs the options. */
    static String inOurWords(String message) {
        return message.replace("moved()", "--moved")
                .replace("named(...)", "--name")
                .replace("journal(...)", "--journal");
    }

    private Migration applyTo(Migration migration) {
        if (dryRun && verify) {
            throw new IllegalArgumentException("Give --dry-run or --verify, not both");
        }
        migration = delete ? migration.deleting() : migration;
        migration = moved ? migration.moved() : migration;
        migration = name == null ? migration : migration.named(name);
        migration = journal == null ? migration : migration.journal(journal);
        return rejects == null ? migration : migration.rejects(rejects);
    }
}
