package dev.coax.csv;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gives each cell of a header a name of its own: {@code column 3} to a blank one, and {@code price (2)} to a repeat. */
final class HeaderNames {
    private static final Pattern SPARE = Pattern.compile("(?s)column \\d+|.* \\(\\d+\\)");

    private HeaderNames() {}

    static boolean mayBeSpare(String name) {
        return SPARE.matcher(name).matches();
    }

    static String ofPosition(int index) {
        return "column " + (index + 1);
    }

    /** The names of the row's first cells. */
    static List<String> of(Cells row, int count) {
        List<String> given = IntStream.range(0, count)
                .mapToObj(i -> Formulas.unguard(row.text(i).strip()).strip())
                .toList();
        Set<String> taken = new HashSet<>(given);
        Set<String> met = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String own : given) {
            String name = own;
            if (own.isEmpty() || !met.add(own)) {
                String stem = own.isEmpty() ? ofPosition(names.size()) : own;
                name = stem;
                for (int repeat = 2; !taken.add(name); repeat++) {
                    name = stem + " (" + repeat + ")";
                }
            }
            names.add(name);
        }
        return names;
    }
}
