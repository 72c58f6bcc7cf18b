package dev.coax.infer.view;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import dev.coax.infer.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All the values at one path, whichever shapes lie around them. The addends are not merged, so they keep their labels.
 *
 * @param whole the count of the records that could hold it, or else its own
 * @param draws the most of its values that count as independent evidence
 */
record Place(List<Addend> addends, long whole, long draws) {
    /** Fewer arrays than this are taken to be pages of one list, whose elements are independent. */
    private static final int MANY = 30;

    static Place of(CountingType type) {
        return new Place(type.addends(), type.count(), Long.MAX_VALUE);
    }

    long count() {
        return count(addends);
    }

    long count(Kind kind) {
        return count(of(kind));
    }

    private static long count(List<Addend> addends) {
        return addends.stream().mapToLong(Addend::count).sum();
    }

    List<Addend> of(Kind kind) {
        return addends.stream().filter(addend -> Kind.of(addend) == kind).toList();
    }

    <A extends Addend> List<A> only(Class<A> kind) {
        return new CountingType(addends).only(kind);
    }

    boolean hasMap() {
        return !only(Addend.Dictionary.class).isEmpty();
    }

    SortedMap<String, Place> fields() {
        long records = count(Kind.OBJECT);
        SortedMap<String, List<Addend>> gathered = new TreeMap<>();
        for (Addend.Rec record : only(Addend.Rec.class)) {
            record.fields()
                    .forEach((key, type) -> gathered.computeIfAbsent(key, _ -> new ArrayList<>())
                            .addAll(type.addends()));
        }
        SortedMap<String, Place> fields = new TreeMap<>();
        gathered.forEach((key, values) -> fields.put(key, new Place(values, records, draws)));
        return fields;
    }

    /** The elements of its arrays, or the values of its objects whatever their keys. */
    Place inside(Kind container) {
        List<Addend> values = of(container).stream()
                .flatMap(addend -> switch (addend) {
                    case Addend.Array array -> Stream.of(array.elements());
                    case Addend.Dictionary map -> Stream.of(map.values());
                    case Addend.Rec record -> record.fields().values().stream();
                    default -> Stream.<CountingType>empty();
                })
                .flatMap(type -> type.addends().stream())
                .toList();
        // The elements of one array tend to be alike, so many arrays are worth no more than one draw each.
        long containers = count(container);
        return new Place(values, count(values), containers < MANY ? draws : Math.min(draws, containers));
    }

    Share share(long part, long of) {
        return new Share(part, of, Math.min(of, draws));
    }
}
