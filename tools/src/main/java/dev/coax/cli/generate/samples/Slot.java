package dev.coax.cli.generate.samples;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import dev.coax.infer.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values of one property, or the contents of one collection. Unlike a counting type, it may be part of a cycle. */
final class Slot {
    /** Collections in collections past this are left as JSON, for a type that nobody could read. */
    private static final int MAX_NESTING = 8;

    final Map<Kind, Long> counts = new EnumMap<>(Kind.class);
    CountingType scalars = new CountingType(List.of());

    /** What its arrays hold. */
    @Nullable
    Slot elements;

    /** What its maps hold. */
    @Nullable
    Slot entries;

    @Nullable
    Node node;

    /** The objects without keys that are not counted in the node, as they could be of any type. */
    long emptyObjects;

    /** Whether it holds something that has no type here. */
    boolean isUntyped;

    /** The slot of these values, with a node for each place in them that has objects. */
    static Slot of(List<Addend> addends, Place place) {
        return of(addends, place, 0);
    }

    private static Slot of(List<Addend> addends, Place place, int nesting) {
        var slot = new Slot();
        var elements = new ArrayList<Addend>();
        var entries = new ArrayList<Addend>();
        var records = new ArrayList<Addend.Rec>();
        for (var addend : addends) {
            slot.counts.merge(Kind.of(addend), addend.count(), Long::sum);
            switch (addend) {
                case Addend.Null _ -> {}
                case Addend.Array array -> elements.addAll(array.elements().addends());
                case Addend.Dictionary map -> entries.addAll(map.values().addends());
                case Addend.Rec record -> records.add(record);
                default -> slot.scalars = slot.scalars.merge(new CountingType(List.of(addend)));
            }
        }
        slot.isUntyped = nesting == MAX_NESTING;
        if (slot.isUntyped) {
            return slot;
        }
        if (slot.count(Kind.ARRAY) > 0) {
            slot.elements = of(elements, place.each(), nesting + 1);
        }
        if (!entries.isEmpty()) {
            slot.entries = of(entries, place.entries(), nesting + 1);
        }
        if (records.stream().allMatch(record -> record.fields().isEmpty())) {
            slot.emptyObjects = entries.isEmpty() ? slot.count(Kind.OBJECT) : 0;
        } else {
            slot.node = node(records, place);
        }
        return slot;
    }

    private static Node node(List<Addend.Rec> records, Place place) {
        var split = Tags.split(records);
        if (split == null) {
            var struct = struct(records, place);
            Repeats.mark(List.of(struct), place);
            return struct;
        }
        var family = new Node.Family(place, split.tag());
        split.variants()
                .forEach((value, variant) -> family.variants.put(value, struct(variant, place.variant(family, value))));
        Repeats.mark(List.copyOf(family.variants.values()), place);
        return family;
    }

    private static Node.Struct struct(List<Addend.Rec> records, Place place) {
        var struct = new Node.Struct(place);
        var fields = new TreeMap<String, List<Addend>>();
        for (var record : records) {
            struct.count += record.count();
            record.fields()
                    .forEach((key, type) ->
                            fields.computeIfAbsent(key, _ -> new ArrayList<>()).addAll(type.addends()));
        }
        fields.forEach((key, addends) -> struct.fields.put(key, of(addends, place.field(struct, key))));
        return struct;
    }

    long count() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    long count(Kind kind) {
        return counts.getOrDefault(kind, 0L);
    }

    /** The kinds of its values, other than null. */
    Set<Kind> kinds() {
        var kinds = EnumSet.noneOf(Kind.class);
        kinds.addAll(counts.keySet());
        kinds.remove(Kind.NULL);
        return kinds;
    }

    /** Whether no one type, short of any JSON, holds its values. */
    boolean isAny() {
        return isUntyped
                || kinds().size() != 1
                || (node != null && entries != null)
                || (node instanceof Node.Family && emptyObjects > 0);
    }

    /** This slot or, if it holds collections, that of their innermost contents. */
    Slot innermost() {
        var inner = elements == null ? entries : elements;
        return inner == null || isAny() ? this : inner.innermost();
    }

    /** The node that its type names, if any. */
    Stream<Node> nodes() {
        var inner = innermost();
        return inner.node == null || inner.isAny() ? Stream.empty() : Stream.of(inner.node.current());
    }
}
