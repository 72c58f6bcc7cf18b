package dev.coax.csv;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows the rows among the data that may be no messages: the header again, and totals. */
final class Labels {
    private static final List<String> TOTALS = Stream.of(
                    "total",
                    "totals",
                    "grand total",
                    "sum",
                    "summe",
                    "gesamt",
                    "gesamtergebnis",
                    "total general",
                    "total g\u00e9n\u00e9ral",
                    "totaal",
                    "totale")
            .flatMap(word -> Stream.of(word, word + ":"))
            .toList();
    static final Pattern AMOUNT = Pattern.compile("[^\\p{L}\\d]*+\\d[^\\p{L}]*+");
    private static final int[] TOTALS_FILTER = filter(new int[32], TOTALS);

    private final List<String> names;

    /** For each length, a bit for each first letter. It spares nearly every row a closer look. */
    private final int[] filter;

    Labels(List<String> names) {
        this.names = bare(names);
        filter = filter(TOTALS_FILTER.clone(), names);
    }

    /** False if a cell with this start and length is surely no label. */
    boolean mayHold(char first, int length) {
        return first == Text.BOM || ((first < '0' || first > '9') && (filter[length & 31] & (1 << first)) != 0);
    }

    /** Whether a row that starts with this cell may be a header or totals. */
    boolean holds(String cell) {
        return cell.charAt(0) == Text.BOM || names.contains(bare(cell)) || TOTALS.contains(bare(cell));
    }

    /** Whether these cells are a word such as Total, and then amounts. */
    static boolean areTotals(List<String> filled) {
        return filled.size() > 1
                && TOTALS.contains(bare(filled.getFirst()))
                && filled.stream().skip(1).allMatch(AMOUNT.asMatchPredicate());
    }

    /** Whether these cells are the header's names, in its order or in any. */
    boolean areNames(List<String> filled, boolean inOrder) {
        List<String> found = bare(filled);
        return inOrder
                ? names.equals(found)
                : names.size() == found.size() && Set.copyOf(names).equals(Set.copyOf(found));
    }

    private static List<String> bare(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isBlank()).map(Labels::bare).toList();
    }

    // Where files are joined, the second one's BOM stands before its first quote.
    private static String bare(String cell) {
        String text = cell.charAt(0) == Text.BOM ? cell.substring(1).replace("\"", "") : cell;
        return text.strip().toLowerCase(Locale.ROOT);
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
