package dev.coax.migrate.engine;

import dev.coax.jdbc.Database;
import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.connect.Messages;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses a target that is the source, or that the journal cannot have been written for. */
final class WrongTarget {
    /** Starts a location that many databases may have. */
    private static final Pattern IN_MEMORY = Pattern.compile("sqlite::memory:|h2:mem:,");

    private WrongTarget() {}

    /**
     * Each run would add the source's records to the source. A natural key finds them, and their elements, instead. One URL
     * may stand for many accounts, so only tables and files are compared.
     */
    static void requireOtherThanSource(RecordKind kind) {
        Messages rows = kind.rows();
        if (rows == null || !kind.naturalKeys.isEmpty() || !kind.owners.isEmpty()) {
            return;
        }
        Destination to = kind.destination;
        String place = to.names.location();
        Database database = Destination.databaseOf(to.repository);
        boolean isOnePlace = database == null
                ? to.isStaged() && !to.isBlank()
                : database.equals(Destination.databaseOf(rows.repository()))
                        || !IN_MEMORY.matcher(place).lookingAt();
        if (isOnePlace && place.equals(rows.names().location())) {
            throw new MigrationException(kind.name + " is both read from and written to " + place
                    + ", so its records would be doubled. Give another target or, to copy rows within a table, read them"
                    + " by a query");
        }
    }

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
