package dev.coax.migrate;

import dev.coax.migrate.engine.Direction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The two ends of a migration that the build has checked. Generated code makes these. */
public final class Course {
    private final Object source;
    private final Object target;
    private final Map<String, Set<String>> oneWay;
    final List<String> notCarried;

    /** From the connector of one repository to that of another. */
    public Course(Object sourceRepository, Object targetRepository) {
        this(sourceRepository, targetRepository, Map.of(), List.of());
    }

    private Course(Object source, Object target, Map<String, Set<String>> oneWay, List<String> notCarried) {
        this.oneWay = oneWay;
        this.source = source;
        this.target = target;
        this.notCarried = notCarried;
    }

    /** This course, with the properties and types of the source that do not reach the target. */
    public Course leaving(String... notCarried) {
        return new Course(source, target, oneWay, List.of(notCarried));
    }

    /** This course, with the properties of the target's message for a type whose values the source is never given. */
    public Course oneWay(String type, String... properties) {
        Map<String, Set<String>> more = new HashMap<>(oneWay);
        more.put(type, Set.copyOf(List.of(properties)));
        return new Course(source, target, more, notCarried);
    }

    Direction direction(String side) {
        return new Direction(side, source, target, oneWay);
    }
}
