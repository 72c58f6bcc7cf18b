package dev.coax.infer.view;

import dev.coax.infer.Addend;
import dev.coax.infer.TextFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts by name, in order of arrival: the classes of some numbers, or the formats of some strings. */
final class Tally {
    static final String DECIMAL = "decimal";
    static final List<String> WHOLE_NUMBERS = List.of("int", "long", "big integer");
    static final String EMPTY = "empty";
    static final String OTHER_TEXT = "other";

    private final Map<String, Long> counts = new LinkedHashMap<>();

    static Tally ofNumbers(List<Addend.Num> all) {
        Tally tally = new Tally();
        for (Addend.Num numbers : all) {
            tally.add(WHOLE_NUMBERS.get(0), numbers.ints());
            tally.add(WHOLE_NUMBERS.get(1), numbers.longs());
            tally.add(WHOLE_NUMBERS.get(2), numbers.larger());
            tally.add(DECIMAL, numbers.decimals());
        }
        return tally;
    }

    static Tally ofStrings(List<Addend.Str> all) {
        Tally tally = new Tally();
        for (Addend.Str strings : all) {
            long others = strings.count() - strings.empty();
            for (Map.Entry<TextFormat, Long> format : strings.formats().entrySet()) {
                long offsets = format.getKey() == TextFormat.INSTANT ? strings.offsets() : 0;
                tally.add(name(format.getKey()), format.getValue() - offsets);
                tally.add("instant with offset", offsets);
                others -= format.getValue();
            }
            tally.add(EMPTY, strings.empty());
            tally.add(OTHER_TEXT, others);
        }
        return tally;
    }

    private static String name(TextFormat format) {
        return switch (format) {
            case DATE -> "date";
            case INSTANT -> "instant";
            case LOCAL_DATE_TIME -> "local date-time";
            case UUID -> "UUID";
            case URL -> "URL";
        };
    }

    void add(String name, long count) {
        if (count > 0) {
            counts.merge(name, count, Long::sum);
        }
    }

    /** The names with a count above zero. */
    List<String> names() {
        return List.copyOf(counts.keySet());
    }

    long get(String name) {
        return counts.getOrDefault(name, 0L);
    }

    long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The one name, or else each after its count. */
    @Override
    public String toString() {
        return counts.size() == 1
                ? names().getFirst()
                : counts.entrySet().stream()
                        .map(entry -> Words.count(entry.getValue()) + " " + entry.getKey())
                        .collect(Collectors.joining(", "));
    }
}
