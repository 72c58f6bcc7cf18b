package dev.coax.migrate;

import java.util.List;

/** The two ends of a migration that the build has checked. Generated code makes these. */
public final class Course {
    final Object source;
    final Object target;
    final List<String> notCarried;

    /** From the connector of one repository to that of another. */
    public Course(Object sourceRepository, Object targetRepository) {
        this(sourceRepository, targetRepository, List.of());
    }

    private Course(Object source, Object target, List<String> notCarried) {
        this.source = source;
        this.target = target;
        this.notCarried = notCarried;
    }

    /** This course, with the properties and types of the source that do not reach the target. */
    public Course leaving(String... notCarried) {
        return new Course(source, target, List.of(notCarried));
    }
}
