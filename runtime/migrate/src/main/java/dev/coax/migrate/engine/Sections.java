package dev.coax.migrate.engine;

import dev.coax.jdbc.Database;
import dev.coax.migrate.MigrationException;
import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.journal.Journal;
import dev.coax.runtime.Ids;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each kind of one direction its part of the journal, if that was written for the same source and target. */
final class Sections {
    private static final int SECTION = 0;
    private static final int SOURCE = 1;
    private static final int TARGET = 2;

    private final Journal journal;
    private final String side;
    private final boolean moved;
    private final @Nullable Database database;
    private final Set<String> names = new HashSet<>();

    Sections(Journal journal, String side, boolean moved, @Nullable Database database) {
        this.database = database;
        this.journal = journal;
        this.side = side;
        this.moved = moved;
    }

    /** Notes the names that are in use, before any is asked for. */
    void expect(String name, TypeWriter writer) {
        names.add(name);
        writer.joined().forEach(join -> names.add(name + '.' + join.reach().property()));
    }

    Entries of(String name, @Nullable Messages source, Destination target) {
        String from = source == null ? "" : source.names().location();
        String to = locationOf(target);
        String stored = journal.note(noteOf(name));
        List<String> before = stored != null ? Ids.split(stored, 3) : renamed(name, from, to);
        if (before != null && !moved && isInUse(name, journal.section(before.get(SECTION)))) {
            requireSame(name, "read from", before.get(SOURCE), from);
            requireSame(name, "written to", before.get(TARGET), to);
        }
        String section = before != null ? before.get(SECTION) : side + ' ' + name;
        journal.note(noteOf(name), Ids.join(section, from, to));
        return journal.section(section);
    }

    /** Where the reading of changes goes on, if the source's place and the target's properties are still the same. */
    @Nullable
    String cursor(Kind kind) {
        String stored = journal.note(cursorNoteOf(kind.name));
        String stamp = stampOf(kind);
        return stored != null && stored.startsWith(stamp) ? stored.substring(stamp.length()) : null;
    }

    void cursor(Kind kind, @Nullable String cursor) {
        journal.note(cursorNoteOf(kind.name), cursor == null ? null : stampOf(kind) + cursor);
    }

    private static String stampOf(Kind kind) {
        String place = Objects.requireNonNull(kind.rows()).names().location();
        return Fingerprint.text(Fingerprint.of(List.of(place, kind.properties()))) + ' ';
    }

    private String cursorNoteOf(String name) {
        return "cursor " + side + ' ' + name;
    }

    // A run that got nowhere, as with a mistyped path, binds the journal to nothing.
    private boolean isInUse(String name, Entries entries) {
        return journal.note(cursorNoteOf(name)) != null || entries.holdsAny();
    }

    // A database that holds the journal, or its part, shows by that whose it is, wherever it has moved.
    private String locationOf(Destination target) {
        String location = target.names.location();
        boolean isHome = database != null
                && database.equals(Destination.databaseOf(target.repository))
                && location.startsWith(database.location());
        return isHome && database != null
                ? "the target" + location.substring(database.location().length())
                : location;
    }

    /** What the journal has for the same two places under a name that is no longer in use. */
    private @Nullable List<String> renamed(String name, String from, String to) {
        for (Map.Entry<String, String> note : journal.notes().entrySet()) {
            if (note.getKey().startsWith(noteOf(""))) {
                String other = note.getKey().substring(noteOf("").length());
                List<String> parts = Ids.split(note.getValue(), 3);
                if (!names.contains(other) && parts.subList(SOURCE, 3).equals(List.of(from, to))) {
                    if (!moved) {
                        throw new MigrationException("The journal has " + other + " where this migration has " + name
                                + ". If it was renamed, say moved(); if this is another migration, give it named(...)");
                    }
                    journal.note(note.getKey(), null);
                    return parts;
                }
            }
        }
        return null;
    }

    private static void requireSame(String name, String verb, String before, String now) {
        if (!Objects.equals(before, now)) {
            throw new MigrationException(
                    "The journal says that " + name + " was " + verb + " " + before + ", not " + now
                            + ". If that is the same data in a new place, say moved(); if this is another migration, give it"
                            + " named(...)");
        }
    }

    private String noteOf(String name) {
        return "kind " + side + ' ' + name;
    }
}
