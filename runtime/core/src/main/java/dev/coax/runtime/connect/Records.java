package dev.coax.runtime.connect;

import dev.coax.runtime.spi.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one connector knows of the records of one ontology type. */
final class Records {
    private final Object home = new Object();
    private final LiveObjects live = new LiveObjects();
    private final Ledger<String> ledger = new Ledger<>();
    private final Map<String, Integer> generations = new HashMap<>();
    private final Function<Object, @Nullable Stamp> stamper;
    private long standIns;

    /** By key, the records of pushes that failed or were partly rolled back: what they lead to may be missing. */
    final Map<String, Receipt> unfinished = new HashMap<>();

    Records(Function<Object, @Nullable Stamp> stamper) {
        this.stamper = stamper;
    }

    /** What this very object held when it became the record's, if the connector writes its type. */
    @Nullable
    Stamp stampOf(String key, Object object) {
        return live.stampOf(key, object);
    }

    /** The object for this record, if there still is one. */
    @Nullable
    Object alive(String key) {
        return live.get(key);
    }

    /** The key of the record here that stands for an object with these places. */
    @Nullable
    String keyOf(List<Place> places) {
        Place own = Places.in(home, places);
        return own != null && own.generation() == generation(own.key()) ? own.key() : ledger.find(places);
    }

    /** Notes that an object was read. It also stands for the records that its own was copied from. */
    void pulled(Object object, String key, String repository, @Nullable Position position, List<Belonging> owners) {
        remember(object, key, repository, position, owners);
        ledger.sourcesOf(key).forEach(source -> Places.add(new Sighting(object, source, null)));
    }

    /** Notes that an object from these places was written, and returns its key. */
    String pushed(Object object, @Nullable String id, List<Place> sources) {
        String key = id != null ? id : Keys.standIn(Long.toString(++standIns));
        if (Places.in(home, sources) != null) {
            // It was a copy of a record here that has been rolled back.
            Places.remove(object, home);
        }
        remember(object, key, null, null, List.of());
        ledger.enter(sources, key);
        return key;
    }

    /** Lets an object take over a written record whose first object is gone. */
    void adopt(Object object, String key) {
        if (live.get(key) == null) {
            remember(object, key, null, null, List.of());
        }
    }

    /** Takes back {@link #pushed}. The key's live object is the one pushed, or one that was read back since. */
    void forget(String key, List<Place> sources) {
        Object object = live.remove(key);
        if (object != null) {
            Places.remove(object, home);
        }
        ledger.erase(sources);
        unfinished.remove(key);
        generations.merge(key, 1, Integer::sum);
    }

    private void remember(
            Object object,
            String key,
            @Nullable String pulledFrom,
            @Nullable Position position,
            List<Belonging> owners) {
        Place place = new Place(home, key, generation(key), pulledFrom, position, owners);
        Sighting sighting = new Sighting(object, place, Keys.isNone(key) ? null : stamper.apply(object));
        if (!Keys.isNone(key)) {
            live.put(sighting);
        }
        Places.add(sighting);
    }

    private int generation(String key) {
        return generations.isEmpty() ? 0 : generations.getOrDefault(key, 0);
    }
}
