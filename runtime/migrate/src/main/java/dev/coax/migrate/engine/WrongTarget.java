package dev.coax.migrate.engine;

import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import java.util.List;

/** Refuses a target that the journal cannot have been written for. */
final class WrongTarget {
    private WrongTarget() {}

    /** Run from another folder, a migration would find no journal, and create everything again. */
    static void requireEmpty(RecordKind kind) {
        Mirror mirror = kind.mirror();
        if (kind.naturalKeys.isEmpty() && mirror != null && !mirror.isEmpty()) {
            throw new MigrationException(kind.destination.names.name() + " already holds records, and "
                    + OpenJournal.DEFAULT_FILE.toAbsolutePath() + " knows none of them. Give the journal of the earlier"
                    + " run with journal(...), or a new one to add to those records");
        }
    }

    /** An emptied target, or another one that cannot tell its place, would be reported as up to date. */
    static void requireSomething(Flow flow) {
        List<Kind> written = flow.kinds.all().stream()
                .filter(kind -> kind.entries.any(
                        entry -> kind.entries.is(entry, Entries.EXISTS) && kind.entries.hash(entry) != Entries.UNKNOWN))
                .toList();
        if (!written.isEmpty()
                && written.stream().map(Kind::mirror).allMatch(mirror -> mirror != null && mirror.isEmpty())) {
            throw new MigrationException("The target is empty, though the journal says that records were written to "
                    + written.getFirst().destination.names.name() + ". To write them again, give the migration a new"
                    + " name with named(...); if they were taken away on purpose, say moved()");
        }
    }
}
