package dev.coax.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Finds the objects that are really maps, keyed by data, and turns them into an {@link Addend.Dictionary}. It works on a
 * finished type, so summaries keep every key and still merge. Each override gives a new one.
 */
public final class Maps {
    private static final Maps DETECTED = new Maps(Map.of(), false);

    /** Whether the objects at a path are a map. */
    private final Map<String, Boolean> overrides;

    private final boolean lenient;

    private Maps(Map<String, Boolean> overrides, boolean lenient) {
        this.lenient = lenient;
        this.overrides = overrides;
    }

    /** Judges each place by its keys, their counts and their values. */
    public static Maps detected() {
        return DETECTED;
    }

    /** Takes the objects at a {@link TypePath} for a map. Both {@code ""} and {@code "/"} are the item. */
    public Maps map(String path) {
        return with(path, true);
    }

    /** Takes the objects at a {@link TypePath} for records. */
    public Maps record(String path) {
        return with(path, false);
    }

    /** Ignores an override that names no object, for use on several types of which only some have its path. */
    public Maps lenient() {
        return new Maps(overrides, true);
    }

    private Maps with(String path, boolean isMap) {
        String place = path.isEmpty() || path.equals("/") ? TypePath.ITEM : path.startsWith("/") ? path : "/" + path;
        Map<String, Boolean> more = new TreeMap<>(overrides);
        if (Objects.equals(more.put(place, isMap), !isMap)) {
            throw new IllegalArgumentException("The objects at " + name(place) + " cannot be both a map and records");
        }
        return new Maps(more, lenient);
    }

    /**
     * The type with its maps. A place is judged over all labels, so it is a map in every addend or in none.
     *
     * @throws IllegalArgumentException if an override names no object, or asks for keys that were coarsened away
     */
    public CountingType apply(CountingType type) {
        Set<String> unmet = new TreeSet<>(overrides.keySet());
        Set<String> maps = new HashSet<>();
        judge(List.of(type), TypePath.ITEM, maps, unmet);
        if (!lenient && !unmet.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is no object at " + name(unmet.iterator().next())
                            + ". A path is a JSON pointer from the item, with * for the elements of an array or the values of a map");
        }
        return maps.isEmpty() ? type : fold(type, TypePath.ITEM, maps);
    }

    private void judge(List<CountingType> types, String path, Set<String> maps, Set<String> unmet) {
        List<CountingType> elements = new ArrayList<>();
        Map<String, List<CountingType>> fields = new HashMap<>();
        long objects = 0;
        boolean isMap = false;
        for (CountingType type : types) {
            for (Addend addend : type.addends()) {
                switch (addend) {
                    case Addend.Array arrays -> elements.add(arrays.elements());
                    case Addend.Dictionary map -> {
                        elements.add(map.values());
                        isMap = true;
                    }
                    case Addend.Rec records -> {
                        records.fields()
                                .forEach((key, field) -> fields.computeIfAbsent(key, _ -> new ArrayList<>(1))
                                        .add(field));
                        objects += records.count();
                    }
                    default -> {}
                }
            }
        }
        if (isMap || objects > 0) {
            unmet.remove(path);
            Boolean override = overrides.get(path);
            if (isMap && override != null && !override) {
                throw new IllegalArgumentException("The keys at " + name(path)
                        + " were too many to keep, so they make no record. Raise the limit");
            }
            if (isMap || (override != null ? override : new MapEvidence(objects, fields).isMap())) {
                maps.add(path);
                fields.values().forEach(elements::addAll);
                fields.clear();
            }
        }
        for (Map.Entry<String, List<CountingType>> field : fields.entrySet()) {
            judge(field.getValue(), TypePath.field(path, field.getKey()), maps, unmet);
        }
        if (!elements.isEmpty()) {
            judge(elements, TypePath.each(path), maps, unmet);
        }
    }

    private static CountingType fold(CountingType type, String path, Set<String> maps) {
        List<Addend> addends = new ArrayList<>();
        List<CountingType> values = new ArrayList<>();
        long objects = 0;
        boolean coarsened = false;
        for (Addend addend : type.addends()) {
            switch (addend) {
                case Addend.Array of ->
                    addends.add(new Addend.Array(
                            of.count(),
                            of.label(),
                            of.minLength(),
                            of.maxLength(),
                            fold(of.elements(), TypePath.each(path), maps),
                            of.coarsened()));
                case Addend.Dictionary map -> {
                    objects += map.count();
                    values.add(map.values());
                    coarsened |= map.coarsened();
                }
                case Addend.Rec records
                when maps.contains(path) -> {
                    objects += records.count();
                    values.addAll(records.fields().values());
                }
                case Addend.Rec records -> {
                    SortedMap<String, CountingType> fields = new TreeMap<>(records.fields());
                    fields.replaceAll((key, field) -> fold(field, TypePath.field(path, key), maps));
                    addends.add(new Addend.Rec(records.count(), records.label(), fields, records.coarsened()));
                }
                default -> addends.add(addend);
            }
        }
        if (objects > 0) {
            addends.add(new Addend.Dictionary(
                    objects, fold(CountingType.merge(values), TypePath.each(path), maps), coarsened));
        }
        return new CountingType(addends);
    }

    private static String name(String path) {
        return path.isEmpty() ? "the top" : Notation.key(path);
    }
}
