package dev.coax.migrate.engine;

import dev.coax.jdbc.Database;
import dev.coax.migrate.journal.Journal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds where a run's journal is, and holds it open. */
final class OpenJournal implements AutoCloseable {
    static final Path DEFAULT_FILE = Path.of("coax-journal.db");

    private static final String DEFAULT_NAME = "default";

    final Journal journal;

    /** Whether it is the default file, which depends on the working directory. */
    final boolean isDefaultFile;

    private final Map<String, Database> targets = new LinkedHashMap<>();
    private final Map<String, String> sides = new LinkedHashMap<>();
    private final @Nullable Database owned;

    OpenJournal(List<Direction> directions, Settings settings, boolean writable) {
        directions.forEach(this::addTarget);
        Database given = settings.journalDatabase != null || settings.journalFile != null
                ? settings.journalDatabase
                : targets.get(Direction.FORTH);
        isDefaultFile = given == null && settings.journalFile == null;
        owned = given != null
                ? null
                : open(settings.journalFile == null ? DEFAULT_FILE : settings.journalFile, writable);
        try {
            String name = settings.name == null ? DEFAULT_NAME : settings.name;
            journal = Journal.open(given != null ? given : owned, name, targets, writable);
        } catch (RuntimeException | Error e) {
            if (owned != null) {
                owned.close();
            }
            throw e;
        }
    }

    /** Has blocks stored where this direction's rows commit. */
    void writeFor(Flow flow) {
        journal.writeTo(sides.get(flow.side));
    }

    private void addTarget(Direction direction) {
        Database database = Target.of(direction.target()).database();
        if (database != null) {
            // Both sides of a sync may be in one database.
            String side = database.equals(targets.get(Direction.FORTH)) ? Direction.FORTH : direction.side();
            targets.put(side, database);
            sides.put(direction.side(), side);
        }
    }

    private static @Nullable Database open(Path file, boolean writable) {
        return writable || Files.exists(file) ? Database.openSqlite(file) : null;
    }

    @Override
    public void close() {
        try (Database _ = owned) {
            journal.close();
        }
    }
}
