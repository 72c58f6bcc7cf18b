package dev.coax.migrate;

import dev.coax.migrate.engine.Direction;
import dev.coax.migrate.engine.Settings;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Carries the changes in each of two connectors to the other. A record that has changed on both sides is a conflict,
 * and stays as it is until the two agree.
 *
 * <p>It shares the journal of a {@link Migration} from the first connector to the second. Reports name the types that
 * go the other way as in {@code Customer (back)}.
 */
public final class Sync extends Job<Sync> {
    private Sync(List<Direction> directions, List<String> notCarried, Settings settings) {
        super(directions, notCarried, settings);
    }

    /** For generated code. */
    public static Sync along(Course forth, Course back) {
        return new Sync(
                List.of(forth.direction(Direction.FORTH), back.direction(Direction.BACK)),
                Stream.concat(forth.notCarried.stream(), back.notCarried.stream())
                        .distinct()
                        .toList(),
                new Settings());
    }

    @Override
    Sync with(Consumer<Settings> change) {
        return new Sync(directions, notCarried, settings.with(change));
    }
}
