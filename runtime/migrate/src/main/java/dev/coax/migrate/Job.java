package dev.coax.migrate;

import dev.coax.jdbc.Database;
import dev.coax.migrate.engine.Direction;
import dev.coax.migrate.engine.Run;
import dev.coax.migrate.engine.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Migration} and a {@link Sync} have in common. Each is immutable: an option returns a new one.
 *
 * @param <J> the class itself
 */
public abstract sealed class Job<J extends Job<J>> permits Migration, Sync {
    final List<Direction> directions;
    final List<String> notCarried;
    final Settings settings;

    Job(List<Direction> directions, List<String> notCarried, Settings settings) {
        this.directions = directions;
        this.notCarried = notCarried;
        this.settings = settings;
    }

    abstract J with(Consumer<Settings> change);

    /**
     * Keeps the journal in this SQLite file. By default it is in the target, if that is a database, and else in
     * {@code coax-journal.db}.
     */
    public final J journal(Path file) {
        return with(copy -> {
            copy.journalFile = Objects.requireNonNull(file);
            copy.journalDatabase = null;
        });
    }

    /** Keeps the journal in this database, which it leaves open. */
    public final J journal(Database database) {
        return with(copy -> copy.journalDatabase = Objects.requireNonNull(database));
    }

    /** Keeps this one apart from others in the same journal. The name has 1 to 100 characters, and no {@code @}. */
    public final J named(String name) {
        if (name.isBlank() || name.length() > 100 || name.contains("@")) {
            throw new IllegalArgumentException("A name has 1 to 100 characters, and no @");
        }
        return with(copy -> copy.name = name);
    }

    /** Says that the journal's records are the same, though a source, a target or a type has a new place or name. */
    public final J moved() {
        return with(copy -> copy.moved = true);
    }

    /** Lists the failures of a run in this file, instead of {@code coax-rejects.jsonl}. */
    public final J rejects(Path file) {
        return with(copy -> copy.rejects = Objects.requireNonNull(file));
    }

    /** Deletes from the target what the source no longer has, instead of only reporting it. */
    public final J deleting() {
        return with(copy -> copy.deleting = true);
    }

    /** Reads everything, even from a source that can tell what has changed. Only then do its deletions show. */
    public final J full() {
        return with(copy -> copy.full = true);
    }

    /** Allows a write in doubt this long to show in the target, instead of 30 seconds, before it counts as not made. */
    public final J settlingAfter(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("A write cannot settle in " + time);
        }
        return with(copy -> copy.settling = time);
    }

    /** Also tells the listener how far a run has got, after each batch. */
    public final J onProgress(Consumer<Progress> listener) {
        return with(copy -> copy.onProgress = copy.onProgress == null ? listener : copy.onProgress.andThen(listener));
    }

    /** Also tells the listener of each finding, as it is made. */
    public final J onFinding(Consumer<Finding> listener) {
        return with(copy -> copy.onFinding = copy.onFinding.andThen(listener));
    }

    /**
     * Creates what is missing, and updates what has changed. It is safe to run again, whenever it was stopped.
     *
     * @throws IncompleteException after doing all the rest, if a record was rejected, is in doubt or is in conflict
     * @throws MigrationException if the run is refused
     */
    public final Report run() {
        Report report = new Report(Run.real(directions, settings), notCarried);
        if (!report.isClean()) {
            throw new IncompleteException(report);
        }
        return report;
    }

    /** Tells what {@link #run()} would do, and leaves the target and the journal as they are. */
    public final Report dryRun() {
        return new Report(Run.dry(directions, settings), notCarried);
    }

    /** The id in the target of the source's record, if it has been migrated. Each call reads the whole journal. */
    public final Optional<String> targetIdOf(Class<?> type, String sourceId) {
        return Optional.ofNullable(Run.targetId(directions.getFirst(), settings, type.getSimpleName(), sourceId));
    }

    /** Settles a write in doubt: the target has the record, under this id. */
    public final void confirm(Class<?> type, String sourceId, String targetId) {
        confirm(type.getSimpleName(), sourceId, targetId);
    }

    /** As {@link #confirm(Class, String, String)}, with the type as a {@link Finding} names it. */
    public final void confirm(String type, String sourceId, String targetId) {
        amend(type, sourceId, Objects.requireNonNull(targetId));
    }

    /** Says that the target does not have the record, so that the next run creates it. */
    public final void forget(Class<?> type, String sourceId) {
        forget(type.getSimpleName(), sourceId);
    }

    /** As {@link #forget(Class, String)}, with the type as a {@link Finding} names it. */
    public final void forget(String type, String sourceId) {
        amend(type, sourceId, null);
    }

    private void amend(String type, String sourceId, @Nullable String targetId) {
        Run.amend(directions, settings, type, sourceId, targetId);
    }
}
