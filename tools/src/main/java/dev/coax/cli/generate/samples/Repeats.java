package dev.coax.cli.generate.samples;

import dev.coax.infer.Addend;
import dev.coax.infer.CountingType;
import dev.coax.infer.Values;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges, from the values that were kept, whether a key has the same value in objects that differ. */
final class Repeats {
    private Repeats() {}

    /** Marks the keys that all the objects of a list have, and that have some value twice in it. */
    static void mark(List<Node.Struct> variants, Place place) {
        if (!place.isOneList()) {
            return;
        }
        for (var key : variants.getFirst().fields.keySet()) {
            var fields = variants.stream()
                    .flatMap(variant -> Stream.ofNullable(variant.fields.get(key)))
                    .map(field -> field.scalars)
                    .toList();
            if (fields.size() == variants.size() && any(CountingType.merge(fields))) {
                variants.forEach(variant -> variant.repeating.add(key));
            }
        }
    }

    /** Whether a string or a number was seen twice. */
    static boolean any(CountingType scalars) {
        return values(scalars).filter(it -> repeated(it) > 0).isPresent();
    }

    /** How many distinct strings or numbers were kept. */
    static int distinct(CountingType scalars) {
        return values(scalars).map(it -> it.counts().size()).orElse(0);
    }

    /**
     * Whether an id is shared by different things, as the number of an order's line is. An object that is embedded in
     * others repeats with its id too, and may change over time, but then more of its keys keep step with the id than
     * outrun it.
     */
    static boolean amongDifferent(Slot id, Collection<Slot> fields) {
        var ids = values(id.scalars).orElse(Values.UNKNOWN);
        return repeated(ids) > 0
                && fields.stream()
                                .filter(field -> field != id)
                                .flatMap(field -> values(field.scalars).stream())
                                .mapToInt(values -> vote(ids, values))
                                .sum()
                        < 0;
    }

    /** 1 for a key that seems to have a value for each id, -1 for one that has more, and 0 for one with fewer. */
    private static int vote(Values ids, Values values) {
        if (ids.complete()) {
            int more = values.complete() ? values.counts().size() - ids.counts().size() : 1;
            return more > 0 ? -1 : more == 0 ? 1 : 0;
        }
        return values.complete() || values.counts().isEmpty() ? 0 : 2 * repeated(values) < repeated(ids) ? -1 : 1;
    }

    private static long repeated(Values values) {
        return values.counts().values().stream().filter(count -> count > 1).count();
    }

    private static Optional<Values> values(CountingType scalars) {
        return scalars.addends().size() != 1
                ? Optional.empty()
                : switch (scalars.addends().getFirst()) {
                    case Addend.Str strings -> Optional.of(strings.values());
                    case Addend.Num numbers -> Optional.of(numbers.values());
                    default -> Optional.empty();
                };
    }
}
