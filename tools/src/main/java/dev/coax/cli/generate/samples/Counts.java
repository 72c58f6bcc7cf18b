package dev.coax.cli.generate.samples;

import dev.coax.infer.Addend;
import dev.coax.infer.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words the evidence for a type, for its Javadoc. It has keys and counts, and no values. */
final class Counts {
    private static final int PLACES_SHOWN = 5;

    private Counts() {}

    static String of(Node.Struct struct, @Nullable String tag) {
        var value = tag == null ? null : struct.constant(tag);
        return (value == null ? "Seen " : "The variant whose " + tag + " is \"" + value + "\", seen ")
                + times(struct.count) + places(struct) + ".";
    }

    static String of(Node.Family family) {
        long count = family.parts().mapToLong(it -> ((Node.Struct) it).count).sum();
        return "Variants that the key \"" + family.tag + "\" tells apart, seen " + times(count) + places(family) + ".";
    }

    static String ofMap(Slot items) {
        return "An object whose keys are data, seen " + times(items.count()) + ". Its entries are its other keys.";
    }

    /** Nothing for a property that every object has, with a value of its type. */
    static String of(Slot slot, long objects) {
        var facts = new ArrayList<String>();
        long nulls = slot.count(Kind.NULL);
        if (slot.count() < objects) {
            facts.add("present in " + number(slot.count()) + " of " + number(objects));
        }
        if (nulls > 0) {
            facts.add(nulls == slot.count() ? "always null" : "null in " + number(nulls) + " of " + number(objects));
        }
        var inner = slot.innermost();
        if (slot.elements != null && slot.elements.count() == 0 && !slot.isAny()) {
            facts.add("always empty");
        } else if (slot.emptyObjects > 0 && slot.node == null && slot.entries == null && !slot.isAny()) {
            facts.add("always empty");
        } else if (inner.kinds().size() > 1) {
            facts.add((inner == slot ? "" : "holding ") + kinds(inner));
        } else if (inner.scalars.only(Addend.Str.class).stream().anyMatch(Scalars::isSpelledOtherwise)) {
            facts.add("text, since another type would change the spelling");
        }
        return String.join("; ", facts);
    }

    static String kinds(Slot slot) {
        return slot.counts.entrySet().stream()
                .map(it -> amount(it.getValue(), it.getKey().name().toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining(", "));
    }

    private static String places(Node node) {
        List<String> paths = node.places.stream()
                .map(place -> place.path().isEmpty() ? "the top" : place.path())
                .distinct()
                .toList();
        int more = paths.size() - PLACES_SHOWN;
        return ", at " + String.join(", ", paths.subList(0, Math.min(PLACES_SHOWN, paths.size())))
                + (more > 0 ? " and " + amount(more, "more place") : "");
    }

    private static String times(long count) {
        return count == 1 ? "once" : number(count) + " times";
    }

    private static String amount(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    private static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
