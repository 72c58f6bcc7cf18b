package dev.coax.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The first rows of a file as one separator splits them, and which of them would then be the header. */
final class Grid {
    private static final int MOST_ROWS = 200;
    private static final int MOST_WRAPPED_LINES = 100;
    private static final int MOST_FULL_TITLES = 30;
    private static final Pattern VALUE =
            Pattern.compile("(?s)" + Labels.AMOUNT.pattern() + "|\\s*\\d{4}-\\d\\d-\\d\\dT.*");
    private static final Pattern PERIOD = Pattern.compile("\\s*(1[5-9]|20)\\d\\d([-/]\\d\\d)?\\s*");

    final char separator;

    private final List<Row> rows = new ArrayList<>();

    /** The usual number of cells in a row. */
    private final int count;

    /** The first and last places that such rows fill. */
    private final int first;

    private final int last;
    private final int header;

    private record Row(int line, Cells cells, boolean followsBlank) {
        int filled() {
            return cells.filled().size();
        }

        boolean fills(int index) {
            return index < cells.count && !cells.text(index).isBlank();
        }

        boolean hasValue(int index) {
            return fills(index) && VALUE.matcher(cells.text(index)).matches();
        }

        /** Years may head columns, though they are values. */
        boolean isNames() {
            List<String> values =
                    cells.filled().stream().filter(VALUE.asMatchPredicate()).toList();
            return values.isEmpty()
                    || (values.size() > 1 && values.stream().allMatch(PERIOD.asMatchPredicate()) && isRun(values));
        }

        private static boolean isRun(List<String> values) {
            List<String> sorted = values.stream().distinct().sorted().toList();
            return sorted.equals(values) || sorted.reversed().equals(values);
        }
    }

    Grid(List<String> lines, int skipped, char separator, boolean hasTitles) {
        this.separator = separator;
        split(lines, skipped);
        count = rows.stream()
                .filter(row -> row.cells.count > 1)
                .collect(Collectors.groupingBy(row -> row.cells.count, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(1);
        List<Cells> usual = rows.stream()
                .map(Row::cells)
                .filter(cells -> cells.count == count)
                .toList();
        first = usual.stream().mapToInt(cells -> cells.firstFilled).min().orElse(0);
        last = usual.stream().mapToInt(cells -> cells.lastFilled).max().orElse(0);
        header = hasTitles && !rows.isEmpty() ? findHeader() : 0;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    int line() {
        return rows.get(header).line;
    }

    Cells header() {
        return rows.get(header).cells;
    }

    /** The number of columns, with those that have data but no name. */
    int width() {
        return Math.max(header().lastFilled + 1, Math.min(header().count, count));
    }

    /** The number of rows that have the header's cells, or 0 if this separator makes no table of several columns. */
    int fit() {
        Cells names = header();
        int even = (int) rows.stream()
                .skip(header)
                .filter(row -> row.cells.count > names.lastFilled && row.cells.lastFilled < names.count)
                .count();
        return names.count > 1 && (header == 0 || even > 1) ? even : 0;
    }

    /** Whether the header has a number or a date above others. */
    boolean startsWithData() {
        Row names = rows.get(header);
        return !names.isNames() && valueColumns(header).anyMatch(names::hasValue);
    }

    private void split(List<String> lines, int skipped) {
        boolean followsBlank = false;
        for (int start = skipped; start < lines.size() && rows.size() < MOST_ROWS; ) {
            int end = start + 1;
            Cells cells = lines.get(start).isBlank() ? null : Cells.of(lines.get(start), separator);
            // A quote that is open at the end of a line holds a line break, or else is stray in a title.
            int limit = lines.get(start).isBlank() ? end : Math.min(lines.size(), start + MOST_WRAPPED_LINES);
            while (cells == null && end < limit) {
                end++;
                cells = lines.get(end - 1).contains("\"")
                        ? Cells.of(String.join("", lines.subList(start, end)), separator)
                        : null;
            }
            if (cells != null && cells.firstFilled >= 0) {
                rows.add(new Row(start + 1, cells, followsBlank));
            }
            followsBlank = cells == null || cells.firstFilled < 0;
            start = cells == null ? start + 1 : end;
        }
    }

    private int findHeader() {
        int found = IntStream.range(0, rows.size())
                .filter(i -> !isSparse(rows.get(i)))
                .findFirst()
                .orElse(0);
        // A title may fill several cells too. Names that stand right above values show where the table starts.
        for (int i = found + 1; i < Math.min(rows.size(), found + MOST_FULL_TITLES) && mayBeTitle(i - 1); i++) {
            Row row = rows.get(i);
            if (isWhole(row) && !mayBeTitle(i) && valueColumns(i).findAny().isPresent()) {
                return i;
            }
        }
        return found;
    }

    /** A header's first cell may be blank, above the names of the rows. A title's is not. */
    private boolean isSparse(Row row) {
        int wanted = last - first + (row.fills(first) ? 2 : 1);
        return row.filled() * 2 < wanted;
    }

    private boolean isWhole(Row row) {
        return row.isNames() && IntStream.rangeClosed(first + 1, last).allMatch(row::fills);
    }

    private boolean mayBeTitle(int index) {
        Row row = rows.get(index);
        boolean standsApart = last - first < 2
                && index + 1 < rows.size()
                && rows.get(index + 1).followsBlank
                && isWhole(rows.get(index + 1));
        return !isWhole(row) || standsApart || row.cells.text(0).startsWith("# ");
    }

    /** The places at which most of the filled cells below this row are values. */
    private IntStream valueColumns(int above) {
        List<Row> below = rows.subList(above + 1, rows.size());
        return IntStream.rangeClosed(first, last)
                .filter(i -> below.stream().filter(row -> row.hasValue(i)).count() * 2
                        > below.stream().filter(row -> row.fills(i)).count());
    }
}
