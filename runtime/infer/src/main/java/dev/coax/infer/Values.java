package dev.coax.infer;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Some of the distinct strings, or numbers as spelled, at a place, each with its exact count. They are kept only on
 * request. One of over 100 characters is cut there, and ends in a hash of the whole.
 * Which are kept depends on their hash alone, so two places that hold the same values keep the same ones.
 *
 * @param complete whether these are all the values that there were
 */
public record Values(SortedMap<String, Long> counts, boolean complete) {
    /** Nothing is known of the values. */
    public static final Values UNKNOWN = new Values(new TreeMap<>(), false);

    public Values {
        counts = Collections.unmodifiableSortedMap(new TreeMap<>((Map<String, Long>) counts));
    }
}
