package dev.coax.sample.cli;

import dev.coax.jdbc.Database;
import dev.coax.jdbc.DatabaseException;
import dev.coax.runtime.Transfer;
import dev.coax.sample.chinook.Chinook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A migration from a SQLite file, or a JSON export, to a SQLite file. */
record FileMigration(Path from, Path to) {
    /** Runs it. If it fails, a target that it created is removed. */
    Transfer.Counts run(Consumer<Transfer.Counts> progress) throws IOException {
        if (from.toString().matches("(?is).*\\.json(\\.gz)?")) {
            return fill(Chinook.inJson(from), progress);
        }
        try (Database source = Database.openSqliteReadOnly(from)) {
            Chinook chinook = chinookIn(source);
            // One transaction reads one state of the source, even while another process writes to it.
            return source.inTransaction(() -> fill(chinook, progress));
        }
    }

    private Transfer.Counts fill(Chinook chinook, Consumer<Transfer.Counts> progress) {
        try {
            checkTarget();
            boolean created = Files.notExists(to);
            try (Database target = Database.openSqlite(to)) {
                return Migration.run(chinook, target, progress);
            } catch (RuntimeException | Error e) {
                if (created && Files.exists(to)) {
                    Files.delete(to.toRealPath());
                }
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private Chinook chinookIn(Database source) throws IOException {
        try {
            return Chinook.in(source);
        } catch (DatabaseException e) {
            throw new IOException(from + " is not a Chinook database. " + e.getMessage(), e);
        }
    }

    private void checkTarget() throws IOException {
        if (Files.exists(from) && Files.exists(to) && Files.isSameFile(from, to)) {
            throw new IOException("--from and --to are the same file, " + to);
        }
        Path folder = to.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new IOException("Cannot create " + to + ": there is no folder " + folder);
        }
    }
}
