package dev.coax.infer.view;

import dev.coax.infer.text.Hidden;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Spells counts, shares and the data's own text, alike in every view and every locale. */
final class Words {
    private static final int MOST_LISTED = 8;
    private static final int MOST_ZEROS = 24;

    private Words() {}

    static String count(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** A percentage that is 0% only for none, and 100% only for all. */
    static String percent(long part, long whole) {
        if (part == 0 || part == whole) {
            return part == 0 ? "0%" : "100%";
        }
        long tenths = Math.round(1000.0 * part / whole);
        if (tenths == 0 || tenths == 1000) {
            return tenths == 0 ? "<0.1%" : ">99.9%";
        }
        return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + "%";
    }

    /** As in {@code 25% (1 of 4)}. */
    static String share(long part, long whole) {
        return percent(part, whole) + " (" + count(part) + " of " + count(whole) + ")";
    }

    /** The exact number. One such as 1e999999999 keeps its exponent, as it has a billion digits. */
    static String number(BigDecimal number) {
        return Math.abs((long) number.scale()) <= MOST_ZEROS
                ? number.toPlainString()
                : number.toString().toLowerCase(Locale.ROOT).replace("+", "");
    }

    static String range(String least, String greatest) {
        return least.equals(greatest) ? least : least + " to " + greatest;
    }

    /** A key as it is, or in quotes if it could be taken for a view's own words or punctuation. */
    static String key(String key) {
        boolean plain = !key.isEmpty()
                && key.codePoints().allMatch(c -> Character.isLetterOrDigit(c) || "_-+.$@#/".indexOf(c) >= 0);
        return plain ? Hidden.escape(key) : quoted(key);
    }

    static String keys(Collection<String> keys) {
        return keys.stream().limit(MOST_LISTED).map(Words::key).collect(Collectors.joining(", "))
                + (keys.size() > MOST_LISTED ? " and " + count(keys.size() - MOST_LISTED) + " more" : "");
    }

    static String quoted(String text) {
        return '"' + Hidden.escape(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    static String path(String path) {
        return path.isEmpty() ? "(item)" : Hidden.escape(path);
    }
}
