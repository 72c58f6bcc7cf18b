package dev.coax.migrate.journal;

import dev.coax.migrate.table.IdTable;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the journal knows of the records of one type, in one direction, by their keys in the source. */
public final class Entries {
    /** The target has the record. */
    public static final int EXISTS = 1;
    /** It was about to be created, and what came of that is not known. */
    public static final int PENDING = 1 << 1;
    /** A run that reads only changes must try it again, whatever else becomes of the entry meanwhile. */
    public static final int RETRY = 1 << 2;
    /** The other direction wrote it, so its content is no change. */
    public static final int ECHO = 1 << 3;

    /** The flags that are stored. Those above them last for one run. */
    static final int STORED = 0xF;

    /** The hash of a record whose content in the target is not known. */
    public static final long UNKNOWN = 0;

    static final int FLAGS = 0;
    static final int TARGET = 1;
    static final int HASH = 2;
    static final int HELD = 3;
    static final long NO_ID = Long.MIN_VALUE;

    final String section;
    final IdTable table = new IdTable(4);

    Entries(String section) {
        this.section = section;
    }

    /** The number of entries, with those that are blank. */
    public int size() {
        return table.size();
    }

    /** Whether the journal has anything to remember of any entry. */
    public boolean holdsAny() {
        return any(entry -> is(entry, STORED));
    }

    /** The entries that pass a test, each tested when its turn comes. */
    public IntStream where(IntPredicate test) {
        return IntStream.range(0, size()).filter(test);
    }

    /** Whether any entry passes a test. */
    public boolean any(IntPredicate test) {
        return where(test).findAny().isPresent();
    }

    /** The entry with this key, or {@link IdTable#NONE}. */
    public int find(String key) {
        return table.find(key);
    }

    /** The entry with this key, which starts blank. */
    public int enter(String key) {
        return table.enter(key);
    }

    /** The record's key in the source. */
    public String key(int entry) {
        return table.key(entry);
    }

    /** Whether any of these flags is set. */
    public boolean is(int entry, int flags) {
        return (table.get(entry, FLAGS) & flags) != 0;
    }

    /** Sets flags. */
    public void mark(int entry, int flags) {
        table.set(entry, FLAGS, table.get(entry, FLAGS) | flags);
    }

    /** Clears flags. */
    public void unmark(int entry, int flags) {
        table.set(entry, FLAGS, table.get(entry, FLAGS) & ~(long) flags);
    }

    /** The record's id in the target, if it exists there and has one. */
    public @Nullable String target(int entry) {
        long packed = table.get(entry, TARGET);
        return !is(entry, EXISTS) || packed == NO_ID ? null : table.texts().unpack(packed);
    }

    /** That id if it is a plain number, and else a negative one. */
    public long targetNumber(int entry) {
        return is(entry, EXISTS) ? table.get(entry, TARGET) : -1;
    }

    /** The fingerprint of the message that the source last gave. */
    public long hash(int entry) {
        return table.get(entry, HASH);
    }

    /** The fingerprint of what the target should hold or, while {@link #PENDING}, of the natural key. */
    public long held(int entry) {
        return table.get(entry, HELD);
    }

    /** When a {@link #PENDING} write began, in milliseconds since 1970. */
    public long since(int entry) {
        return table.get(entry, TARGET);
    }

    /** Sets both fingerprints. */
    public void hashes(int entry, long hash, long held) {
        table.set(entry, HASH, hash);
        table.set(entry, HELD, held);
    }

    /** Notes that the target holds this content under this id. */
    public void exists(int entry, @Nullable String target, long hash) {
        restate(entry, EXISTS, target == null ? NO_ID : table.texts().pack(target));
        hashes(entry, hash, hash);
    }

    /** Notes that this content is about to be created. */
    public void pending(int entry, long since, long hash, long naturalKey) {
        restate(entry, PENDING, since);
        hashes(entry, hash, naturalKey);
    }

    /** Makes the entry blank, but for {@link #RETRY} and the flags of this run. */
    public void forget(int entry) {
        restate(entry, 0, NO_ID);
        hashes(entry, UNKNOWN, UNKNOWN);
    }

    static boolean hasTime(int flags) {
        return (flags & (EXISTS | PENDING)) == PENDING;
    }

    private void restate(int entry, int flags, long target) {
        table.set(entry, FLAGS, (table.get(entry, FLAGS) & ~(long) (EXISTS | PENDING | ECHO)) | flags);
        table.set(entry, TARGET, target);
    }
}
