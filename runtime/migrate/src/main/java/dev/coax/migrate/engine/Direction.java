package dev.coax.migrate.engine;

import dev.coax.runtime.connect.Workings;
import java.util.Map;
import java.util.Set;

/**
 * The repositories by which a run reaches a source and a target.
 *
 * @param side which way it goes, as the journal says it
 * @param oneWay in a sync, by the canonical name of a type, the target's properties that never come back
 */
public record Direction(
        String side, Object sourceRepository, Object targetRepository, Map<String, Set<String>> oneWay) {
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
