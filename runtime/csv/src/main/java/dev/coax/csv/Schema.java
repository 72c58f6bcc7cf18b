package dev.coax.csv;

import dev.coax.runtime.convert.Names;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import dev.coax.runtime.row.RowBinding;
import dev.coax.runtime.row.RowProblems;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A binding with its options, and the names by which its columns are found. */
final class Schema<T> {
    static final int UNKNOWN = -1;

    final RowBinding<T> binding;
    final Options options;
    final Column[] columns;
    final RowProblems wording;

    /** Whether a column could not hold its own name, as one of numbers cannot. */
    final boolean isTyped;

    /** The last header that was found on a first line. Most inputs of a format have the same, and small ones gain by it. */
    volatile @Nullable Known lastHeader;

    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> loose = new HashMap<>();

    record Known(String line, Header header) {}

    /** Whether a column may be one that {@link HeaderNames} has named. */
    private final boolean hasSpareNames;

    Schema(RowBinding<T> binding, Options options) {
        this.binding = binding;
        this.options = options;
        columns = binding.layout().columns().toArray(Column[]::new);
        wording = new RowProblems(binding.layout(), i -> columns[i].name());
        hasSpareNames = Arrays.stream(columns).map(Column::name).anyMatch(HeaderNames::mayBeSpare);
        isTyped = options.isSurvey
                || Arrays.stream(columns).anyMatch(c -> c.type() != ColumnType.TEXT && c.type() != ColumnType.BYTES);
        for (int i = 0; i < columns.length; i++) {
            String name = columns[i].name();
            if (name.isBlank() || exact.put(Formulas.guard(name).strip(), i) != null) {
                throw new IllegalArgumentException(
                        binding.layout().message() + "." + columns[i].property() + " needs a column name of its own");
            }
            // Names such as C and C++ differ only in what is otherwise ignored, so they must be spelled out.
            loose.merge(letters(name), i, (_, _) -> UNKNOWN);
        }
        loose.remove("");
    }

    /** For each cell of a header, the index of the column that it names, or {@link #UNKNOWN}. */
    int[] indexesOf(Cells row) {
        List<String> distinct = hasSpareNames ? HeaderNames.of(row, row.count) : List.of();
        int[] indexes = new int[row.count];
        for (int i = 0; i < indexes.length; i++) {
            Integer spare = hasSpareNames ? exact.get(Formulas.guard(distinct.get(i))) : null;
            indexes[i] = spare != null ? spare : indexOf(row.text(i));
        }
        return indexes;
    }

    private int indexOf(String cell) {
        Integer index = exact.get(cell.strip());
        if (index == null) {
            index = exact.get(Formulas.guard(cell.strip()));
        }
        return index != null ? index : loose.getOrDefault(letters(cell), UNKNOWN);
    }

    /** Whether the column's plain numbers need no text, as they would if one such as -999 meant null. */
    boolean takesDigits(int index) {
        Class<?> scalar = columns[index].scalar();
        return (columns[index].type() == ColumnType.LONG || scalar == Double.class || scalar == BigDecimal.class)
                && options.nullTexts.stream().allMatch(text -> text.chars().noneMatch(Character::isDigit));
    }

    /** Whether an empty cell can be a value of the column. */
    static boolean isText(Column column) {
        return column.scalar() == String.class || column.type() == ColumnType.BYTES;
    }

    private static String letters(String name) {
        StringBuilder kept = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c > 0x7f) {
                return Names.fold(Normalizer.normalize(name, Normalizer.Form.NFKC))
                        .replaceAll("[^\\p{L}\\p{M}\\p{N}]", "")
                        .replace('\u0130', 'I');
            }
            if (Character.isLetterOrDigit(c)) {
                kept.append(Character.toUpperCase(c));
            }
        }
        return kept.toString();
    }
}
