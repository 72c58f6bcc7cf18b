package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import org.jspecify.annotations.Nullable;

/** Refuses what a sync could not keep in step. */
final class Syncable {
    private Syncable() {}

    static void require(Kind kind, @Nullable Kind opposite) {
        if (kind.destination.isStaged()) {
            throw new MigrationException(
                    "A sync cannot write to " + kind.destination.names.name() + ", because files cannot be updated");
        }
        if (!(kind instanceof RecordKind records)) {
            return;
        }
        Mirror mirror = kind.mirror();
        if (!(opposite instanceof RecordKind other)
                || !kind.embedded.isEmpty()
                || !records.canBeFound()
                || mirror == null
                || !mirror.canFind()) {
            throw new MigrationException("A sync must read and write " + kind.name
                    + " on both sides, as records of their own that can be read by id");
        }
        // A change to the list would reach the rows one by one, and come back as a change to their owner.
        for (TypeWriter.Link link : records.links) {
            String property = link.reach().property();
            TypeReader.Way way = Kinds.wayTo(records, link.reach());
            if (way != null
                    && way.form() != TypeReader.Form.LINK
                    && Shortcuts.reaches(other.writer)
                            .anyMatch(reach -> reach.property().equals(property))
                    && other.links.stream()
                            .noneMatch(back -> back.reach().property().equals(property))) {
                throw new MigrationException(
                        "A sync cannot carry " + kind.name + '.' + property + " both ways, because "
                                + kind.destination.names.name() + " holds it as a list of ids, and the other side in "
                                + way.rows().names().name());
            }
        }
    }
}
