package dev.coax.csv;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows the rows among the data that may be no messages: the header again, and totals. */
final class Labels {
    private static final List<String> TOTALS = Stream.of(
                    "total", "totals", "grand total", "sum", "summe", "gesamt", "totaal", "totale")
            .flatMap(word -> Stream.of(word, word + ":"))
            .toList();
    private static final Pattern AMOUNT = Pattern.compile("[^\\p{L}\\d]*+\\d[^\\p{L}]*+");
    private static final int[] TOTALS_FILTER = filter(new int[32], TOTALS);

    private final List<String> names;

    /** For each length, a bit for each first letter. It spares nearly every row a closer look. */
    private final int[] filter;

    Labels(List<String> names) {
        this.names = names;
        filter = filter(TOTALS_FILTER.clone(), names);
    }

    /** False if a cell with this start and length is surely no label. */
    boolean mayHold(char first, int length) {
        return first == Text.BOM || ((first < '0' || first > '9') && (filter[length & 31] & (1 << first)) != 0);
    }

    /** Whether a row that starts with this cell may be a header or totals. */
    boolean holds(String cell) {
        return cell.charAt(0) == Text.BOM || names.contains(cell) || TOTALS.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Whether these cells are a word such as Total, and then amounts. */
    static boolean areTotals(List<String> filled) {
        return filled.size() > 1
                && TOTALS.contains(filled.get(0).toLowerCase(Locale.ROOT))
                && filled.stream().skip(1).allMatch(AMOUNT.asMatchPredicate());
    }

    /** Whether these cells are the header's names, in its order or in any. */
    boolean areNames(List<String> filled, boolean inOrder) {
        List<String> own = bare(names);
        List<String> found = bare(filled);
        return inOrder
                ? own.equals(found)
                : own.size() == found.size() && Set.copyOf(own).equals(Set.copyOf(found));
    }

    // Where files are joined, the second one's BOM stands before its first quote.
    private static List<String> bare(List<String> cells) {
        return cells.stream()
                .filter(cell -> !cell.isBlank())
                .map(cell -> cell.charAt(0) == Text.BOM ? cell.substring(1).replace("\"", "") : cell)
                .map(String::strip)
                .toList();
    }

    private static int[] filter(int[] bits, List<String> labels) {
        for (String label : labels) {
            if (!label.isEmpty()) {
                // A shift keeps five bits, which are the same for both cases of a letter.
                bits[label.length() & 31] |= 1 << label.charAt(0);
            }
        }
        return bits;
    }
}
