package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.KeyName;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.runtime.row.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** CSV files with one header, read as their message will read them. That proves its types, and gives its counts. */
final class Sheet {
    /** The most values that are compared in one pass. */
    private static final long MOST_HELD = 4_000_000;

    final List<CsvFile> files;
    final List<Setting> settings;
    final List<Cells> columns = new ArrayList<>();

    private long rows;

    /** What is known of one column. */
    static final class Cells {
        final String name;
        final KeyName key;
        final Scalar scalar;
        final String remark;

        /** Empty unless its values can be ids. */
        final Sketch sketch = new Sketch();

        private final boolean mayHoldIds;
        private long filled;
        private boolean isProvenUnique;

        private Cells(String name, Scalar scalar, String remark) {
            this.name = name;
            key = KeyName.of(name);
            this.scalar = scalar;
            this.remark = remark;
            mayHoldIds = Scalars.OF_IDS.contains(scalar);
        }

        /** The number of rows in which it is not null. */
        long filled() {
            return filled;
        }
    }

    Sheet(List<CsvFile> files, CsvOptions options, Consumer<String> notes) {
        this.files = files;
        Typing typing = new Typing(files, options, notes);
        settings = typing.settings();
        List<String> names = files.getFirst().survey().names();
        for (int i = 0; i < names.size(); i++) {
            // A stray separator, or a spreadsheet's margin, leaves a column with no name and no values.
            boolean isMargin = options.hasHeader() && names.get(i).equals("column " + (i + 1)) && typing.isEmpty(i);
            if (!isMargin) {
                columns.add(new Cells(names.get(i), typing.scalar(i), typing.remark(i)));
            }
        }
        count();
    }

    /** It also keeps the hashes of the likeliest id, which spares most files a reading for {@link #isUnique}. */
    private void count() {
        int likeliest = IntStream.range(0, columns.size())
                .boxed()
                .filter(i -> columns.get(i).mayHoldIds && columns.get(i).key.rank() >= 0)
                .min(Comparator.comparingInt(i -> columns.get(i).key.rank()))
                .orElse(-1);
        LongStream.Builder held = LongStream.builder();
        read(cells -> {
            rows++;
            for (int i = 0; i < cells.size(); i++) {
                Cells column = columns.get(i);
                Object value = cells.get(i);
                column.filled += value == null ? 0 : 1;
                if (value != null && column.mayHoldIds) {
                    long hash = Sketch.hash(value);
                    column.sketch.add(hash);
                    if (i == likeliest && rows <= MOST_HELD) {
                        held.add(hash);
                    }
                }
            }
        });
        if (likeliest >= 0 && rows <= MOST_HELD && looksUnique(columns.get(likeliest))) {
            columns.get(likeliest).isProvenUnique = areDistinct(sorted(held));
        }
    }

    long rows() {
        return rows;
    }

    String subject() {
        return files.getFirst().subject();
    }

    /** Whether the column may be a key, as far as one reading shows. */
    boolean looksUnique(Cells column) {
        return rows > 0 && column.filled == rows && !column.sketch.hasRepeat() && column.mayHoldIds;
    }

    /** Whether each row has a value of its own. A long file is read again for each share of the hashes. */
    boolean isUnique(Cells column) {
        boolean isUnique = looksUnique(column);
        long shares = column.isProvenUnique || column.sketch.isWhole() ? 0 : Math.ceilDiv(rows, MOST_HELD);
        for (long share = 0; isUnique && share < shares; share++) {
            isUnique = areDistinct(hashes(column, share, shares));
        }
        return isUnique;
    }

    private static boolean areDistinct(long[] sorted) {
        return IntStream.range(1, sorted.length).allMatch(i -> sorted[i] != sorted[i - 1]);
    }

    /** Whether the other file's key has each value of the column. */
    boolean isAmong(Cells column, Sheet other, Cells key) {
        long shares = Math.ceilDiv(Math.max(rows, other.rows), MOST_HELD);
        return LongStream.range(0, shares).allMatch(share -> {
            long[] keys = other.hashes(key, share, shares);
            return Arrays.stream(hashes(column, share, shares)).allMatch(hash -> Arrays.binarySearch(keys, hash) >= 0);
        });
    }

    /** One share of the hashes of a column's values, sorted. */
    private long[] hashes(Cells column, long share, long shares) {
        int index = columns.indexOf(column);
        LongStream.Builder held = LongStream.builder();
        read(cells -> {
            Object value = cells.get(index);
            long hash = value == null ? 0 : Sketch.hash(value);
            if (value != null && Math.floorMod(hash, shares) == share) {
                held.add(hash);
            }
        });
        return sorted(held);
    }

    private static long[] sorted(LongStream.Builder held) {
        long[] hashes = held.build().toArray();
        Arrays.sort(hashes);
        return hashes;
    }

    private void read(Consumer<List<@Nullable Object>> action) {
        List<Column> layout = columns.stream()
                .map(column -> Column.of(column.name, column.name, Scalars.carrier(column.scalar)))
                .toList();
        for (CsvFile file : files) {
            file.survey().with(Setting.all(settings)).forEachRow(layout, (cells, _) -> action.accept(cells));
        }
    }
}
