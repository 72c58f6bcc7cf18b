package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.runtime.row.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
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
        final Scalar scalar;
        final String remark;
        final Sketch sketch = new Sketch();
        private long filled;

        private Cells(String name, Scalar scalar, String remark) {
            this.name = name;
            this.scalar = scalar;
            this.remark = remark;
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
        read(cells -> {
            rows++;
            for (int i = 0; i < cells.size(); i++) {
                Cells column = columns.get(i);
                Object value = cells.get(i);
                if (value != null) {
                    column.filled++;
                    column.sketch.add(Sketch.hash(value));
                }
            }
        });
    }

    long rows() {
        return rows;
    }

    String subject() {
        return files.getFirst().subject();
    }

    /** Whether the column may be a key, as far as one reading shows. */
    boolean looksUnique(Cells column) {
        return rows > 0
                && column.filled == rows
                && !column.sketch.hasRepeat()
                && Scalars.OF_IDS.contains(column.scalar);
    }

    /** Whether each row has a value of its own. A long file is read again for each share of the hashes. */
    boolean isUnique(Cells column) {
        boolean isUnique = looksUnique(column);
        int index = columns.indexOf(column);
        long shares = column.sketch.isWhole() ? 0 : Math.ceilDiv(rows, MOST_HELD);
        for (long next = 0; isUnique && next < shares; next++) {
            long share = next;
            LongStream.Builder held = LongStream.builder();
            read(cells -> {
                long hash = Sketch.hash(String.valueOf(cells.get(index)));
                if (Math.floorMod(hash, shares) == share) {
                    held.add(hash);
                }
            });
            long[] hashes = held.build().toArray();
            Arrays.sort(hashes);
            for (int i = 1; isUnique && i < hashes.length; i++) {
                isUnique = hashes[i] != hashes[i - 1];
            }
        }
        return isUnique;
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
