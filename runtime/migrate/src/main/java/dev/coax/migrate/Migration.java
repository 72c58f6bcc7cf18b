package dev.coax.migrate;

import dev.coax.migrate.engine.Direction;
import dev.coax.migrate.engine.Run;
import dev.coax.migrate.engine.Settings;
import java.util.List;
import java.util.function.Consumer;

/**
 * Moves everything from one connector to another, in link order, and keeps a journal of which record became which.
 *
 * <pre>{@code
 * @Migrations
 * interface Moves {
 *     Migration toStore(Chinook source, Store target);
 * }
 *
 * Report report = new MovesImpl().toStore(chinook, store).run();
 * }</pre>
 */
public final class Migration extends Job<Migration> {
    private Migration(List<Direction> directions, List<String> notCarried, Settings settings) {
        super(directions, notCarried, settings);
    }

    /** For generated code. */
    public static Migration along(Course course) {
        return new Migration(List.of(course.direction(Direction.FORTH)), course.notCarried, new Settings());
    }

    /** Writes nothing unless every record can be written. The target must be one database. */
    public Migration atomic() {
        return with(copy -> copy.atomic = true);
    }

    /** Reads the target back, and reports where it differs from what the source would write. */
    public Report verify() {
        return new Report(Run.verify(directions.getFirst(), settings), notCarried);
    }

    @Override
    Migration with(Consumer<Settings> change) {
        return new Migration(directions, notCarried, settings.with(change));
    }
}
