package dev.coax.migrate.engine;

import dev.coax.runtime.connect.Workings;

/**
 * The repositories by which a run reaches a source and a target.
 *
 * @param side which way it goes, as the journal says it
 */
public record Direction(String side, Object sourceRepository, Object targetRepository) {
    /** From the first connector to the second. */
    public static final String FORTH = "forth";

    /** From the second connector of a sync to the first. */
    public static final String BACK = "back";

    Workings source() {
        return Workings.of(sourceRepository);
    }

    Workings target() {
        return Workings.of(targetRepository);
    }
}
