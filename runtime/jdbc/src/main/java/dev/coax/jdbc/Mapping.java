package dev.coax.jdbc;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Ids;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import dev.coax.runtime.row.RowBinding;
import dev.coax.runtime.row.RowProblems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A binding, matched to the real columns of a table or query. Rows are arrays in the order of its layout. */
final class Mapping<T> {
    private final RowBinding<T> binding;
    private final String name;
    private final List<Column> layout;
    private final List<SqlColumn> columns;
    private final List<Fit> fits = new ArrayList<>();
    private final int[] key;
    private final RowProblems wording;

    Mapping(RowBinding<T> binding, String name, List<SqlColumn> available) {
        this.binding = binding;
        this.name = name;
        layout = binding.layout().columns();
        List<String> names = available.stream().map(SqlColumn::name).toList();
        columns = layout.stream()
                .map(column -> available
                        .get(Names.resolve(name, "column", column.name(), names))
                        .readAs(column.type()))
                .toList();
        for (int i = 0; i < layout.size(); i++) {
            fits.add(new Fit(columns.get(i).storage(), layout.get(i).property()));
        }
        key = IntStream.range(0, layout.size())
                .filter(i -> layout.get(i).isKey())
                .toArray();
        wording = new RowProblems(binding.layout(), i -> columns.get(i).name());
    }

    String name() {
        return name;
    }

    /** The column's name for a property, or for a path that starts with one. */
    String nameOf(String path) {
        return wording.nameOf(path);
    }

    List<SqlColumn> columns() {
        return columns;
    }

    List<SqlColumn> columns(int[] indexes) {
        return Arrays.stream(indexes).mapToObj(columns::get).toList();
    }

    String property(int index) {
        return layout.get(index).property();
    }

    ColumnType carrier(int index) {
        return layout.get(index).type();
    }

    RowBinding<T> binding() {
        return binding;
    }

    boolean isSensitive() {
        return layout.stream().anyMatch(Column::isSensitive);
    }

    boolean hasKey() {
        return key.length > 0;
    }

    int[] key() {
        return key;
    }

    int[] requireKey() {
        if (!hasKey()) {
            throw new UnsupportedOperationException(
                    binding.layout().message() + " has no @Identifier of its own, so its rows have no ids");
        }
        return key;
    }

    int[] indexesOf(List<String> properties) {
        List<String> all = layout.stream().map(Column::property).toList();
        if (properties.isEmpty() || !all.containsAll(properties)) {
            throw new IllegalArgumentException(
                    properties + " is no link of " + binding.layout().message() + ", whose properties are " + all);
        }
        return properties.stream().mapToInt(all::indexOf).toArray();
    }

    /** The columns of these properties, in the order of the layout. */
    int[] indexesOf(Set<String> properties) {
        List<String> all = layout.stream().map(Column::property).toList();
        if (!all.containsAll(properties)) {
            throw new IllegalArgumentException(
                    binding.layout().message() + " lacks one of " + properties + "; its properties are " + all);
        }
        return properties.stream().mapToInt(all::indexOf).sorted().toArray();
    }

    /** Whether a row is refused if the property is {@code null}. Only a key is then left to the database. */
    boolean requires(String property) {
        return IntStream.range(0, layout.size())
                .anyMatch(i -> property(i).equals(property)
                        && (isKey(i)
                                ? !columns.get(i).hasDefault()
                                : columns.get(i).isNotNull()));
    }

    boolean isKey(int index) {
        return layout.get(index).isKey();
    }

    /**
     * The message in a row, or {@code null} after telling the consumer. A problem names the row by its id, or else by
     * {@code place}.
     */
    @Nullable
    T read(@Nullable Object[] row, Supplier<String> place, Consumer<Unreadable> unreadable) {
        Problems problems = new Problems();
        T message = binding.read(new CellsIn(row), problems);
        if (problems.since(0)) {
            String id = hasKey() ? id(row, new Problems()) : null;
            unreadable.accept(new Unreadable(id, placed(problems, origin(row, place))));
            return null;
        }
        return Objects.requireNonNull(message, "A binding gave neither a message nor a problem");
    }

    /** What to bind for each message. Reports the problems of all of them, counting rows from {@code first}. */
    List<@Nullable Object[]> write(List<? extends T> messages, long first) {
        List<@Nullable Object[]> rows = new ArrayList<>(messages.size());
        List<Problem> found = new ArrayList<>();
        for (T message : messages) {
            Problems problems = new Problems();
            @Nullable Object[] row = write(message, problems);
            if (problems.since(0)) {
                found.addAll(placed(problems, origin(row, first + rows.size())));
            }
            rows.add(row);
        }
        if (!found.isEmpty()) {
            throw new CoercionException(found);
        }
        return rows;
    }

    /** What to bind for a message, unless a problem is recorded. */
    @Nullable
    Object[] write(@Nullable T message, Problems problems) {
        @Nullable Object[] row = new Object[layout.size()];
        if (message == null) {
            problems.missing("");
        } else {
            binding.write(message, new CellsOut(row), problems);
        }
        for (int i = 0; i < row.length; i++) {
            Object value = row[i];
            row[i] = value == null ? null : fits.get(i).apply(value, problems);
        }
        return row;
    }

    /** The problems of one row, as by {@link #placed(Problems, String)}, but for those of columns that are not written. */
    List<Problem> placed(Problems problems, IntPredicate isWritten) {
        List<Problem> raw = problems.all();
        List<Problem> worded = wording.placed(problems);
        return IntStream.range(0, raw.size())
                .filter(n -> IntStream.range(0, layout.size())
                        .noneMatch(i -> !isWritten.test(i) && isAt(raw.get(n), property(i))))
                .mapToObj(worded::get)
                .toList();
    }

    private static boolean isAt(Problem problem, String property) {
        return (problem.path() + '.').replace('[', '.').startsWith(property + '.');
    }

    /** Refuses to write where two properties match one column, of which SQLite would keep either value. */
    void requireDistinctColumns() {
        Set<String> names = new HashSet<>();
        for (SqlColumn column : columns) {
            if (!names.add(column.name())) {
                throw new DatabaseException(
                        "Cannot write " + name + ": two properties match its column " + column.name());
            }
        }
    }

    /** The id of a row as it is stored, so that writing and reading it give the same one. */
    @Nullable
    String id(@Nullable Object[] row, Problems problems) {
        if (key.length == 1 && row[key[0]] instanceof Long number && carrier(key[0]) == ColumnType.LONG) {
            return number.toString();
        }
        return join(row, key, problems);
    }

    /** The id in these cells. */
    @Nullable
    String join(@Nullable Object[] row, int[] indexes, Problems problems) {
        @Nullable String[] parts = new String[indexes.length];
        for (int i = 0; i < parts.length; i++) {
            Column column = layout.get(indexes[i]);
            Object cell = row[indexes[i]];
            Object value = cell == null ? null : Cells.convert(cell, column.type(), problems, column.property());
            parts[i] =
                    value == null ? null : (String) Cells.convert(value, ColumnType.TEXT, problems, column.property());
        }
        return Ids.join(parts);
    }

    /** The id in these cells, for a message: {@code null} if it is absent, unreadable or sensitive. */
    @Nullable
    String shownId(@Nullable Object[] row, int[] indexes) {
        boolean hidden = indexes.length == 0
                || Arrays.stream(indexes).anyMatch(i -> layout.get(i).isSensitive());
        return hidden ? null : join(row, indexes, new Problems());
    }

    /** Names a row by its id, or else by its index among those being read or written. */
    String origin(@Nullable Object[] row, long index) {
        return origin(row, () -> rowNumber(index));
    }

    private String origin(@Nullable Object[] row, Supplier<String> place) {
        String id = shownId(row, key);
        return name + ' ' + (id != null ? id : place.get());
    }

    static String rowNumber(long index) {
        return "row " + (index + 1);
    }

    /** The problems of one row, which must have some, in the database's names and without sensitive values. */
    List<Problem> placed(Problems problems, String origin) {
        return wording.placed(problems).stream()
                .map(problem -> problem.in(origin))
                .toList();
    }
}
