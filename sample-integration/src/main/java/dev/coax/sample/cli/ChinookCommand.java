package dev.coax.sample.cli;

import dev.coax.jdbc.DatabaseException;
import dev.coax.runtime.CoercionException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(
        name = "chinook",
        sortOptions = false,
        description =
                "Migrates a Chinook database into the store, all or nothing. With no options, it runs on a small built-in one.")
final class ChinookCommand implements Callable<Integer> {
    private final PrintWriter out;
    private final PrintWriter err;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "The Chinook database: SQLite, or a .json export. It is only read.")
    private @Nullable Path from;

    @Option(
            names = "--to",
            paramLabel = "FILE",
            description = "The store. It is created if missing, and else added to.")
    private @Nullable Path to;

    ChinookCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        if (from != null && to != null) {
            return migrate(new FileMigration(from, to));
        }
        if (from != null || to != null) {
            err.println("Give both --from FILE and --to FILE, or neither to run on the built-in data.");
            return ExitCode.USAGE;
        }
        Demo.run(out);
        return ExitCode.OK;
    }

    private int migrate(FileMigration migration) {
        try {
            Summary.print(
                    migration.run(new Progress(err, System::nanoTime)),
                    migration.to().toString(),
                    out);
            return ExitCode.OK;
        } catch (CoercionException | DatabaseException | IOException | UncheckedIOException e) {
            return fail(migration, e.getMessage());
        } catch (OutOfMemoryError e) {
            return fail(
                    migration,
                    "a batch of records, with all that they link to, does not fit in memory; raise java's -Xmx");
        }
    }

    private int fail(FileMigration migration, @Nullable String why) {
        err.println("error: " + why);
        err.println("Nothing was written to " + migration.to());
        return ExitCode.SOFTWARE;
    }
}
