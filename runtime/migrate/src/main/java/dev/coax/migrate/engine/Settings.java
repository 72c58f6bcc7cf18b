package dev.coax.migrate.engine;

import dev.coax.jdbc.Database;
import dev.coax.migrate.Finding;
import dev.coax.migrate.Progress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The options of a migration or sync. One is changed only while it is a copy that nothing else has seen. */
public final class Settings {
    public @Nullable Path journalFile;
    public @Nullable Database journalDatabase;
    public @Nullable String name;
    public @Nullable Path rejects;
    public boolean moved;
    public boolean atomic;
    public boolean deleting;
    public boolean full;
    public Duration settling = Duration.ofSeconds(30);
    public @Nullable Consumer<Progress> onProgress;
    public Consumer<Finding> onFinding = _ -> {};

    /** A copy with a change. */
    public Settings with(Consumer<Settings> change) {
        Settings copy = new Settings();
        copy.journalFile = journalFile;
        copy.journalDatabase = journalDatabase;
        copy.name = name;
        copy.rejects = rejects;
        copy.moved = moved;
        copy.atomic = atomic;
        copy.deleting = deleting;
        copy.full = full;
        copy.settling = settling;
        copy.onProgress = onProgress;
        copy.onFinding = onFinding;
        change.accept(copy);
        return copy;
    }
}
