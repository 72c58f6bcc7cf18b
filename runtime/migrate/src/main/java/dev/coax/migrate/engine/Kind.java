package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.Filled;
import dev.coax.runtime.connect.Messages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The records of one type that the target takes, or the rows of one of its join tables. */
abstract sealed class Kind permits RecordKind, JoinKind {
    /** As reports and the journal have it: {@code Track} or {@code Playlist.tracks}. */
    final String name;

    final Entries entries;
    final Destination destination;

    /** The properties of the target's message that the migration gives. */
    final List<Filled> filled;

    /** What tells two messages apart: those properties and, for a sealed message, its class. */
    final List<Filled> compared;

    /** The kinds whose records are embedded in these, at any depth. */
    final List<Kind> embedded = new ArrayList<>();

    /** Whether a record that this run has not met might still be in the source. */
    boolean mayHideRecords;

    /** Whether a record failed before it had a key, so that it could be any that seems to be gone. */
    boolean hasNamelessFailures;

    /** The key of a record that is still in the source, and whose links in the target may be out of date. */
    @Nullable
    String outdated;

    Kind(String name, Entries entries, Destination destination, List<Filled> filled) {
        this.name = name;
        this.entries = entries;
        this.destination = destination;
        this.filled = filled;
        this.compared = new ArrayList<>(filled);
    }

    /** The messages that its own pass reads, unless it is only ever embedded. */
    abstract @Nullable Messages rows();

    /** Reads what the target holds, if that can be done. */
    abstract @Nullable Mirror mirror();

    /** The target's message. A link with no id yet is noted by the resolver. */
    abstract @Nullable Object convert(Item item, Resolver resolver);

    /** The id under which the journal keeps a record that the target calls so. */
    abstract @Nullable String targetId(Item item, @Nullable String given);

    /** Equal for the elements of one collection, which keep their order. */
    abstract @Nullable Object siblingKey(Item item);

    /** The source's name for where a record holds this id of another. */
    abstract String pathTo(Item item, RecordKind linked, String id);

    /** Whether the source marks something sensitive, which its place in the target may not tell. */
    abstract boolean hasSecretSource();

    /** Whether this run has shown that the source no longer has an entry's record. */
    final boolean isLost(int entry) {
        return !hasNamelessFailures
                && (entries.is(entry, Marks.ABSENT)
                        || (!entries.is(entry, Marks.SEEN | Marks.PAIRED) && !mayHideRecords));
    }

    final long fingerprint(Object message) {
        return Fingerprint.of(compared, message);
    }

    final Set<String> properties() {
        return new LinkedHashSet<>(filled.stream().map(Filled::name).toList());
    }

    final String origin(String key) {
        Messages rows = rows();
        return (rows == null ? name : rows.names().name()) + " " + told(shown(key));
    }

    /** Whether an id of its records is sensitive, on either side. */
    abstract boolean hasSecretIds();

    /** An id of one of its records, as a message may give it. */
    final String told(String id) {
        return hasSecretIds() ? Secrets.HIDDEN : id;
    }

    /** Whether its records bring no others along, so that nothing needs their ids at once. */
    boolean isSelfContained() {
        return true;
    }

    /** The fingerprint of a message's natural keys, by which a write in doubt is later looked up. */
    long keyPrintOf(Object message) {
        return Entries.UNKNOWN;
    }

    /** A key as the source would give it. */
    String shown(String key) {
        return key;
    }

    /** A problem of one of its items, placed. */
    final Problem placed(Item item, Problem problem) {
        return problem.origin() == null ? problem.in(item.origin()) : problem;
    }
}
