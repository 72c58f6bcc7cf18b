package dev.coax.migrate.journal;

import dev.coax.jdbc.Database;
import dev.coax.migrate.MigrationException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The state of a migration: entries and notes, kept as a log of blocks. A target database that is not the journal's own
 * takes the blocks that must commit with its rows, as its part, and they are copied over later.
 */
public final class Journal implements AutoCloseable {
    private static final String PART = "@part";
    private static final int FEWEST_TO_COMPACT = 10_000;

    private final @Nullable Database home;
    private final @Nullable Store main;
    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Map<String, Entries> sections = new LinkedHashMap<>();
    private final Map<String, String> notes = new TreeMap<>();
    private final Deque<Store.Lock> locks = new ArrayDeque<>();
    private final BlockWriter block = new BlockWriter();
    private final boolean writable;

    private UUID id = UUID.randomUUID();
    private long last;
    private long logged;
    private @Nullable Part current;

    /** The blocks that a target holds for this journal, and any whole journal of the same name there. */
    private record Part(String side, Store store, Store whole) {
        String note() {
            return "part " + side;
        }
    }

    private Journal(@Nullable Database home, String name, boolean writable) {
        this.home = home;
        this.main = home == null ? null : Store.in(home, name);
        this.writable = writable;
    }

    /**
     * Reads a journal, having locked it if it is to be written.
     *
     * @param home where it is, or {@code null} for an empty one that is only read
     * @param targets by side, the databases that are written
     */
    public static Journal open(@Nullable Database home, String name, Map<String, Database> targets, boolean writable) {
        Journal journal = new Journal(home, name, writable);
        try {
            targets.forEach((side, database) -> journal.addTarget(side, database, name));
            journal.load();
            return journal;
        } catch (RuntimeException | Error e) {
            journal.close();
            throw e;
        }
    }

    /** Tells this journal from all others. */
    public UUID id() {
        return id;
    }

    /** Whether nothing has been stored yet. */
    public boolean isNew() {
        return last == 0;
    }

    /** The entries under this name. */
    public Entries section(String name) {
        return sections.computeIfAbsent(name, Entries::new);
    }

    /** Every note, by name. */
    public Map<String, String> notes() {
        return Map.copyOf(notes);
    }

    /** A note's value. */
    public @Nullable String note(String name) {
        return notes.get(name);
    }

    /** Sets or removes a note, to be stored with the next block. */
    public void note(String name, @Nullable String value) {
        String before = value == null ? notes.remove(name) : notes.put(name, value);
        if (writable && (value == null ? before != null : !value.equals(before))) {
            block.note(name, value);
        }
    }

    /** Has the entry stored, as it is now, with the next block. */
    public void log(Entries entries, int entry) {
        if (writable) {
            block.entry(entries, entry);
            logged++;
        }
    }

    /** Stores what was logged if that is much. Call it only between whole changes. */
    public void flushIfFull() {
        if (block.isFull()) {
            flush();
        }
    }

    /** Stores what was logged, within the transaction that is open on the database being written, if any. */
    public void flush() {
        if (block.isEmpty()) {
            return;
        }
        if (current != null) {
            note(current.note(), Long.toString(last + 1));
        }
        append(current == null ? main() : current.store(), last == 0);
    }

    /** From now on, stores blocks in the database of this side, if there is one, or else in the journal's own. */
    public void writeTo(@Nullable String side) {
        flush();
        if (writable && current != null) {
            takeOver(current);
        }
        current = side == null ? null : parts.get(side);
    }

    /** Rewrites the log if most of it is out of date. */
    public void compact() {
        writeTo(null);
        long live = sections.values().stream().mapToLong(Entries::size).sum();
        if (writable && home != null && logged > FEWEST_TO_COMPACT + 2 * live) {
            home.inTransaction(this::rewrite);
        }
    }

    private void rewrite() {
        long outdated = last;
        notes.forEach(block::note);
        append(main(), true);
        for (Entries entries : sections.values()) {
            for (int entry = 0; entry < entries.size(); entry++) {
                if (entries.is(entry, Entries.STORED)) {
                    log(entries, entry);
                    flushIfFull();
                }
            }
        }
        flush();
        main().removeThrough(outdated);
    }

    private void append(Store store, boolean isBase) {
        store.append(last + 1, block.take(id, isBase));
        last++;
    }

    @SuppressWarnings("ReferenceEquality")
    private void addTarget(String side, Database database, String name) {
        Store part = Store.in(database, name + PART);
        if (database == home) {
            if (part.last() > 0) {
                throw new MigrationException(
                        "This target was written with a journal that is kept elsewhere; give it with journal(...)");
            }
        } else {
            parts.put(side, new Part(side, part, Store.in(database, name)));
        }
    }

    private void load() {
        if (writable) {
            locks.push(main().lock());
            parts.values().forEach(part -> locks.push(part.store().lock()));
        }
        if (main != null) {
            main.read(0, this::replay);
        }
        // At most one part is ahead, because each is copied over before another is written.
        for (Part part : parts.values()) {
            if (part.store().last() > last) {
                part.store().read(last, this::replay);
            }
        }
        for (Part part : parts.values()) {
            requireInStep(part);
            if (writable) {
                takeOver(part);
            }
        }
    }

    private void replay(long number, byte[] bytes) {
        BlockReader reader = new BlockReader(number, bytes);
        if (last == 0
                ? !reader.isBase()
                : number != last + 1 || !reader.journal().equals(id)) {
            throw outOfStep();
        }
        id = reader.journal();
        logged += reader.replay(notes, this::section);
        last = number;
    }

    private void requireInStep(Part part) {
        if (isForeign(part.whole())) {
            throw new MigrationException("The target holds the journal of this migration; run without journal(...)");
        }
        if (part.store().last() != Long.parseLong(notes.getOrDefault(part.note(), "0")) || isForeign(part.store())) {
            throw outOfStep();
        }
    }

    private boolean isForeign(Store store) {
        Set<UUID> ids = new HashSet<>(Set.of(id));
        store.read(store.last() - 1, (number, bytes) -> ids.add(new BlockReader(number, bytes).journal()));
        return ids.size() > 1;
    }

    // The part keeps its last block, which shows whether either side has been restored or replaced.
    private void takeOver(Part part) {
        part.store().read(main().last(), main()::append);
        part.store().removeThrough(part.store().last() - 1);
    }

    private static MigrationException outOfStep() {
        return new MigrationException("The journal is not in step with the target: one of them has been replaced, or"
                + " restored from a backup, or the journal has lost a block. Use the two that belong together");
    }

    private Store main() {
        return Objects.requireNonNull(main);
    }

    @Override
    public void close() {
        sections.values().forEach(entries -> entries.table.close());
        while (!locks.isEmpty()) {
            locks.pop().close();
        }
    }
}
