package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of one type in a chunk. */
final class Shelf {
    final Records records;

    private final Chunk chunk;
    private final Reads<?, ?> reads;
    private final boolean needsId;
    private final Map<String, Pulled> byKey = new HashMap<>();
    private final List<Pulled> wanted = new ArrayList<>();
    private List<Pulled> arrived = new ArrayList<>();

    Shelf(Chunk chunk, Reads<?, ?> reads, Records records) {
        this.chunk = chunk;
        this.reads = reads;
        this.records = records;
        this.needsId = reads.needsId();
    }

    @Nullable
    Pulled find(String key) {
        return byKey.get(key);
    }

    /** The record with this id, which the next {@link #fetch} reads unless it is here or its object is alive. */
    Pulled want(String id) {
        Pulled record = byKey.get(id);
        if (record == null) {
            record = add(id);
            wanted.add(record);
        }
        return record;
    }

    /** The record of a message that was read, or {@code null} if the same reading gave its id before, which stops its holder. */
    @Nullable
    Pulled admit(Reading.Row row, @Nullable Pulled holder) {
        Pulled record = byKey.get(row.key());
        if (row.repeated()) {
            if (record == null || record.row == null || !record.message().equals(row.message())) {
                chunk.report(repeated(row.key()).in(row.origin(reads.source)), holder);
            }
            return null;
        }
        if (record == null) {
            record = Keys.isNone(row.key()) ? new Pulled(reads, Keys.NONE) : add(row.key());
        }
        if (record.row == null) {
            record.row = row;
            if (Keys.id(row.key()) == null && needsId) {
                rejectForNoId(record);
            } else if (record.object == null) {
                arrived.add(record);
            }
        }
        return record;
    }

    static Problem repeated(String id) {
        return new Problem("", id, "is the id of more than one record");
    }

    /** The records that arrived since the last call, whose relations are still to be followed. */
    List<Pulled> takeArrived() {
        List<Pulled> level = arrived;
        arrived = new ArrayList<>();
        return level;
    }

    /** Reads what is wanted, in one call. */
    void fetch() {
        List<Pulled> missing = wanted.stream().filter(Pulled::isMissing).toList();
        wanted.clear();
        if (missing.isEmpty()) {
            return;
        }
        missing.forEach(chunk.onLinked);
        List<String> ids = missing.stream().map(record -> record.key).toList();
        Reading reading = new Reading(reads.source);
        for (Object message : chunk.scans.byId(reads.source, ids)) {
            Reading.Row row = reading.next(message);
            if (Keys.isNone(row.key())) {
                Pulled nameless = new Pulled(reads, Keys.NONE);
                nameless.row = row;
                rejectForNoId(nameless);
            } else if (byKey.containsKey(row.key())) {
                admit(row, byKey.get(row.key()));
            }
        }
    }

    private Pulled add(String key) {
        Pulled record = new Pulled(reads, key);
        record.object = records.alive(key);
        byKey.put(key, record);
        return record;
    }

    private void rejectForNoId(Pulled record) {
        chunk.reject(record, List.of(new Problem("", record.message(), "has no id, but its links need one")));
    }
}
