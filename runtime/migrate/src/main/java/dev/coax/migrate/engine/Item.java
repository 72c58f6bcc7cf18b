package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.Problem;
import dev.coax.runtime.spi.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One record on its way from the source to the target. */
final class Item {
    /** Starts the key of a record that has no id in the source. */
    static final String NO_ID = "(no id) ";

    final Kind kind;
    final Family family;

    /** With no id, it is provisional until the record has its entry. */
    String key;

    int entry = IdTable.NONE;

    /** Its message in the source, unless it is embedded in another's. */
    @Nullable
    Object source;

    @Nullable
    Position position;

    /** Its ontology object, or the {@link JoinKind.Pair} of a join row. */
    @Nullable
    Object object;

    /** The record that it is embedded in. */
    @Nullable
    Item holder;

    /** The link by which its message names that holder as its owner. */
    @Nullable
    String ownerLink;

    int embeddedCount;

    /** Its message for the target. A run that only pretends may be unable to make one. */
    @Nullable
    Object message;

    long hash;

    /** Whether this run has already taken up a record with its key. */
    boolean isRepeat;

    /** Whether the report already has its record. */
    boolean isUncounted;

    /** Why its last write is in doubt. */
    @Nullable
    String doubt;

    /** The linked objects that its message leaves out for now. */
    @Nullable
    Set<Object> postponed;

    @Nullable
    Result result;

    /** The properties that an update is limited to, if any. */
    @Nullable
    Set<String> onlyProperties;

    List<Problem> problems = List.of();
    boolean isStarted;
    boolean isFinished;

    private @Nullable Map<String, Long> occurrences;

    Item(Kind kind, String key, Family family) {
        this.kind = kind;
        this.key = key;
        this.family = family;
    }

    static boolean isId(String key) {
        return !key.startsWith(NO_ID);
    }

    static List<Item> those(List<Item> items, Predicate<Item> test) {
        List<Item> found = new ArrayList<>();
        for (Item item : items) {
            if (test.test(item)) {
                found.add(item);
            }
        }
        return found;
    }

    /** The id of its record in the target, which must have one. */
    String targetId() {
        return Objects.requireNonNull(kind.entries.target(entry), "the target gave no id");
    }

    Object object() {
        return Objects.requireNonNull(object);
    }

    Object message() {
        return Objects.requireNonNull(message);
    }

    /** Whether its entry has any of these flags. */
    boolean is(int flags) {
        return entry != IdTable.NONE && kind.entries.is(entry, flags);
    }

    /** How often each element has come in the join rows that it embeds. */
    Map<String, Long> occurrences() {
        if (occurrences == null) {
            occurrences = new HashMap<>();
        }
        return occurrences;
    }

    boolean hasFailed() {
        return !problems.isEmpty();
    }

    void reject(List<Problem> found) {
        result = Result.REJECTED;
        problems = found;
    }

    void fail(Result how, String sentence) {
        result = how;
        problems = List.of(new Problem("", null, sentence));
    }

    /** The record that was read, which may be this one. */
    Item root() {
        return holder == null ? this : holder.root();
    }

    boolean isInRepeat() {
        return holder != null && (holder.isRepeat || holder.isInRepeat());
    }

    /** What problems call it. */
    String origin() {
        if (holder != null) {
            return kind.name + " in " + holder.origin();
        }
        return position != null ? position.toString() : kind.origin(key);
    }
}
