package dev.coax.sample.cli;

import dev.coax.jdbc.Database;
import dev.coax.jdbc.DatabaseException;
import dev.coax.migrate.Migration;
import dev.coax.sample.chinook.Chinook;
import dev.coax.sample.store.Store;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "chinook",
        sortOptions = false,
        description = "Migrates a Chinook database into the store. Running it again moves only what has changed."
                + " With no options, it runs on a small built-in one.")
final class ChinookCommand implements Callable<Integer> {
    private final PrintWriter out;

    @Option(
            names = "--from",
            paramLabel = "SOURCE",
            description = "The Chinook database: a SQLite file, a .json export or a JDBC URL. It is only read.")
    private @Nullable Address from;

    @Option(
            names = "--to",
            paramLabel = "TARGET",
            description = "The store: a SQLite file or a JDBC URL. Its missing tables are created.")
    private @Nullable Address to;

    @Option(names = "--atomic", description = "Writes nothing unless every record can be written.")
    private boolean atomic;

    @Mixin
    private final MigrationOptions options;

    @CommandLine.Spec
    private @Nullable CommandSpec spec;

    ChinookCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.options = new MigrationOptions(out, err);
    }

    @Override
    public Integer call() throws IOException {
        if (from != null && to != null) {
            if (from.isSameFile(to)) {
                throw new Refusal("--from and --to are the same file, " + to);
            }
            options.requireJournalApartFrom(from);
            options.requireJournalApartFrom(to);
            return migrate(from, new Target(to));
        }
        CommandLine line = Objects.requireNonNull(spec).commandLine();
        if (!line.getParseResult().matchedArgs().isEmpty()) {
            throw new ParameterException(line, "Give both --from and --to, or no option to run on the built-in data");
        }
        Demo.run(out);
        return ExitCode.OK;
    }

    private int migrate(Address source, Target target) {
        if (source instanceof Address.File file && file.isJson()) {
            return fill(Chinook.inJson(file.path()), target);
        }
        try (Database database = source.openToRead()) {
            Chinook chinook = chinookIn(database, source);
            // One transaction reads one state of the source, even while another process writes to it.
            return database.inTransaction(() -> fill(chinook, target));
        }
    }

    private int fill(Chinook chinook, Target target) {
        Function<Store, Integer> work = store -> {
            Migration migration = new MovesImpl().toStore(chinook, store);
            return options.carryOut(atomic ? migration.atomic() : migration);
        };
        return options.writes() ? target.write(work) : target.tryOut(work);
    }

    private static Chinook chinookIn(Database database, Address source) {
        try {
            return Chinook.in(database);
        } catch (DatabaseException e) {
            throw new Refusal(source + " is not a Chinook database. " + e.getMessage(), e);
        }
    }
}
