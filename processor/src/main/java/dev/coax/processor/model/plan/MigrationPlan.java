package dev.coax.processor.model.plan;

import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import java.util.List;
import java.util.Map;

/**
 * One method of a {@code @Migrations} interface.
 *
 * @param courses one for a migration, and one each way for a sync
 */
public record MigrationPlan(Member method, List<Course> courses) {
    /**
     * One direction.
     *
     * @param leaving what the source has and the target does not get
     * @param oneWay in a sync, by type, the properties of the target's message whose values the source is never given
     */
    public record Course(End source, End target, List<String> leaving, Map<Name, List<String>> oneWay) {}

    /** A connector among the method's parameters, and one of its repositories, by which the runtime finds the rest. */
    public record End(Member.Parameter parameter, Member repository) {}
}
