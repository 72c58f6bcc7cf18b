package dev.coax.csv;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A file for which there is no message yet, read just as a {@link Csv} would read it. Bad input is a
 * {@link CoercionException}.
 */
public final class CsvSurvey {
    private final Path file;
    private final Outline outline;
    private final Options options;

    private CsvSurvey(Path file, Outline outline, Options options) {
        this.file = file;
        this.outline = outline;
        this.options = options;
    }

    /**
     * Finds the file's separator and header.
     *
     * @param settings gives a format the options that are known
     * @param hasTitles false if the first row after any skipped lines is the header, whatever it looks like
     */
    public static CsvSurvey of(Path file, UnaryOperator<Csv<?>> settings, boolean hasTitles) {
        Options options = optionsOf(settings);
        Outline outline = new Pass<>(Outline.class, input -> Outline.of(input, options, hasTitles)).over(file);
        return new CsvSurvey(file, outline, options);
    }

    /** The same columns, read with these options in place of the first ones. */
    public CsvSurvey with(UnaryOperator<Csv<?>> settings) {
        return new CsvSurvey(file, outline, optionsOf(settings));
    }

    /** The names by which a message reads the columns. They are distinct, and none is blank. */
    public List<String> names() {
        return outline.names();
    }

    /** What separates the cells. */
    public char separator() {
        return outline.separator();
    }

    /** The line of the header, or else of the first row. */
    public int firstLine() {
        return outline.line();
    }

    /** Whether a cell, such as {@code N/A}, is a usual way to say that there is no value. */
    public static boolean looksLikeNull(String cell) {
        return RowsIn.LIKE_NULL.matcher(cell).matches();
    }

    /** Gives the action each row's cells as text, in the order of the names, with the row's line. */
    public void forEachRow(ObjLongConsumer<List<@Nullable Object>> action) {
        Options asText = options.copy();
        asText.isSurvey = true;
        read(
                names().stream()
                        .map(name -> Column.of(name, name, ColumnType.TEXT))
                        .toList(),
                asText,
                action);
    }

    /** Gives the action each row as a message with these columns would hold it, with the row's line. */
    public void forEachRow(List<Column> columns, ObjLongConsumer<List<@Nullable Object>> action) {
        read(columns, options, action);
    }

    /** Starts to try one column's cells as this type. */
    public Trial trial(ColumnType type) {
        return new Trial(type, options, separator());
    }

    /** Reads one column's cells in their order, since a cell must not be spelled against those before it. */
    public static final class Trial {
        private static final long[] NO_NUMBERS = {};

        private final ColumnType type;
        private final CellsIn cells;

        private Trial(ColumnType type, Options options, char separator) {
            this.type = type;
            Schema<?> schema = new Schema<>(new AnyRow(List.of(Column.of("cell", "cell", type))), options);
            cells = new CellsIn(schema, Header.declared(schema, separator, "\n"));
        }

        /** The value of a cell that is not blank, or {@code null} after telling why it has none. */
        public @Nullable Object read(String cell, long line, Consumer<Problem> refused) {
            Problems problems = new Problems();
            cells.take(new ParsedRow(new String[] {cell}, NO_NUMBERS, 0, 1, 0, -1, null), line);
            Object value = cells.get(0, type, problems, "");
            if (problems.since(0)) {
                refused.accept(problems.all().getFirst());
                return null;
            }
            return value;
        }
    }

    private void read(List<Column> columns, Options settings, ObjLongConsumer<List<@Nullable Object>> action) {
        Schema<AnyRow.Values> schema = new Schema<>(new AnyRow(columns), settings);
        new Pass<>(Outline.class, input -> {
                    try (RowsIn<AnyRow.Values> rows =
                            new RowsIn<>(schema, input, new Text(input.bytes(), settings, null))) {
                        for (AnyRow.Values row = rows.next(); row != null; row = rows.next()) {
                            action.accept(row.cells(), rows.line());
                        }
                    }
                    return outline;
                })
                .over(file);
    }

    private static Options optionsOf(UnaryOperator<Csv<?>> settings) {
        return settings.apply(Csv.of(new AnyRow(List.of(Column.of("cell", "cell", ColumnType.TEXT)))))
                .options();
    }
}
