package dev.coax.runtime.connect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records of one type in a push. Objects that stand for the same record share an entry. */
final class Roster {
    private final Records records;
    private final ByIdentity<Pushed> byObject = new ByIdentity<>();
    private final Map<String, Pushed> byKey = new HashMap<>();
    private final Ledger<Pushed> bySource = new Ledger<>();

    Roster(Records records) {
        this.records = records;
    }

    /** The entry for this very object. */
    @Nullable
    Pushed get(Object object) {
        return byObject.get(object);
    }

    /** The entry for this object, or for another that stands for its record. */
    @Nullable
    Pushed find(Object object) {
        Pushed found = byObject.get(object);
        if (found != null) {
            return found;
        }
        List<Place> places = Places.of(object);
        return find(records.keyOf(places), places);
    }

    /**
     * The entry for an object, made if need be.
     *
     * @param presumed the key that was written in its position, for an object that nothing else identifies
     */
    Pushed enter(Object object, @Nullable String presumed, Function<List<Place>, Pushed> make) {
        Pushed record = byObject.get(object);
        if (record != null) {
            return record;
        }
        List<Place> places = Places.of(object);
        String key = records.keyOf(places);
        if (key != null) {
            records.adopt(object, key);
        } else if (presumed != null && places.stream().allMatch(place -> Keys.isNone(place.key()))) {
            key = presumed;
        }
        record = find(key, places);
        if (record == null) {
            record = make.apply(places);
            if (key != null) {
                record.key = key;
                record.receipt = records.unfinished.get(key);
                byKey.put(key, record);
            }
        } else if (!record.sources.containsAll(places)) {
            record.sources = Stream.concat(record.sources.stream(), places.stream())
                    .distinct()
                    .toList();
        }
        if (record.isNew()) {
            bySource.enter(places, record);
        }
        byObject.add(object, record);
        return record;
    }

    /** Whether the connector has written or read the object's record. */
    boolean isWritten(Object object) {
        return records.keyOf(Places.of(object)) != null;
    }

    private @Nullable Pushed find(@Nullable String key, List<Place> places) {
        if (key == null) {
            return bySource.find(places);
        }
        return Keys.isNone(key) ? null : byKey.get(key);
    }
}
