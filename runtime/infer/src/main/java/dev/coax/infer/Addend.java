package dev.coax.infer;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One alternative of a {@link CountingType}: the values at a place that are equivalent, and what is known of them. */
public sealed interface Addend {
    /** How many values there were. */
    long count();

    /** JSON's {@code null}. A key that is absent is not counted here, or anywhere. */
    record Null(long count) implements Addend {}

    /** Booleans, of which so many were true. */
    record Bool(long count, long trues) implements Addend {}

    /**
     * Numbers. Each is in one of the four counts, by its spelling: {@code 1.0} and {@code 1e2} are decimals.
     *
     * @param ints whole numbers that fit in 32 bits
     * @param longs other whole numbers that fit in 64 bits
     * @param larger all other whole numbers
     * @param min the least, exactly, with no trailing zeros after its point
     * @param max the greatest, likewise
     */
    record Num(long ints, long longs, long larger, long decimals, BigDecimal min, BigDecimal max, Values values)
            implements Addend {
        @Override
        public long count() {
            return ints + longs + larger + decimals;
        }
    }

    /**
     * Strings.
     *
     * @param empty how many had no characters
     * @param formats how many had each format; one that none had is left out
     * @param offsets how many of the instants end in an offset, and not in {@code Z}
     * @param irregular how many times and UUIDs Java might spell otherwise: those that {@code Instant} or {@code UUID}
     *     would, an offset of zero, and any fraction of a second in a time that does not end in {@code Z}
     */
    record Str(long count, long empty, Map<TextFormat, Long> formats, long offsets, long irregular, Values values)
            implements Addend {
        public Str {
            formats = formats.isEmpty() ? Map.of() : Collections.unmodifiableMap(new EnumMap<>(formats));
        }
    }

    /**
     * Arrays.
     *
     * @param label what the {@link Equivalence} called them
     * @param elements the elements of them all
     * @param coarsened whether arrays of different labels were merged to bound memory; the label is then empty
     */
    record Array(long count, String label, long minLength, long maxLength, CountingType elements, boolean coarsened)
            implements Addend {}

    /**
     * Objects with fixed keys. A field whose count is below the record's was absent from the others.
     *
     * @param label what the {@link Equivalence} called them
     * @param coarsened whether records of different labels were merged to bound memory; the label is then empty
     */
    record Rec(long count, String label, SortedMap<String, CountingType> fields, boolean coarsened) implements Addend {
        public Rec {
            fields = Collections.unmodifiableSortedMap(new TreeMap<>((Map<String, CountingType>) fields));
        }
    }

    /**
     * Objects whose keys are data. It stands for all the objects at its place, so it never has a record beside it.
     *
     * @param values the values of all their entries
     * @param coarsened whether the keys were given up to bound memory, and not by {@link Maps}
     */
    record Dictionary(long count, CountingType values, boolean coarsened) implements Addend {}
}
