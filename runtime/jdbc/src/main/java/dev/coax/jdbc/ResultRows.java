package dev.coax.jdbc;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.query.Term;
import dev.coax.runtime.row.ColumnType;
import dev.coax.runtime.row.RowBinding;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses the cells that a statement gives, and makes a select's columns from them, with the checks of any read. */
final class ResultRows {
    private final Origin origin;
    private final List<Operand> cells = new ArrayList<>();
    private final List<SqlColumn> storage = new ArrayList<>();
    private final Map<Integer, List<Stored>> byTable = new HashMap<>();
    private Reader[] readers = {};
    private int widestTable;

    private interface Reader {
        @Nullable
        Object read(@Nullable Object[] cells, Reading reading);
    }

    /** Reads the rows of one run of the statement, which may have several at once. */
    final class Reading {
        private final Problems problems = new Problems();
        private final @Nullable Object[] own = new Object[widestTable];
        private final CellsIn in = new CellsIn(own);

        @Nullable
        Object[] read(@Nullable Object[] row) {
            @Nullable Object[] values = new Object[readers.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = readers[i].read(row, this);
            }
            return values;
        }
    }

    ResultRows(Origin origin) {
        this.origin = origin;
    }

    /** The cells for these columns. */
    List<Operand> plan(List<Term> columns, Scope scope, TermWriter terms) {
        readers = new Reader[columns.size()];
        for (int i = 0; i < readers.length; i++) {
            Term column = columns.get(i);
            readers[i] = switch (column) {
                case Term.Message(int table) -> message(scope.table(table));
                case Term.Value(Object value) -> (_, _) -> value;
                case Term.Property property ->
                    stored(terms.operand(property), byTable.computeIfAbsent(property.table(), _ -> new ArrayList<>()));
                default -> {
                    origin.session().flavor().requireKnown("such a column");
                    Operand operand = terms.operand(column);
                    yield operand.field() != null ? stored(operand, new ArrayList<>()) : computed(operand);
                }
            };
        }
        if (cells.isEmpty()) {
            add(Operand.computed(Sql.plain("1"), Form.Plain.WHOLE, ColumnType.LONG));
        }
        return cells;
    }

    /** How each cell is read. */
    List<SqlColumn> storage() {
        return storage;
    }

    Reading reading() {
        return new Reading();
    }

    private int add(Operand cell) {
        Field field = cell.field();
        boolean isUtf8 = field != null
                && field.misfit() != null
                && cell.carrier() == ColumnType.TEXT
                && origin.session().flavor().knowsText();
        cells.add(isUtf8 ? cell.as(Sql.of(CellReader.UTF8_OF, cell.sql())) : cell);
        if (field == null) {
            storage.add(SqlColumn.computed(origin.session().dialect(), kindOf(cell.carrier())));
        } else {
            storage.add(isUtf8 ? CellReader.UTF8 : field.isRowNumber() ? CellReader.INTEGERS : field.column());
        }
        return cells.size() - 1;
    }

    private static Storage.Kind kindOf(ColumnType carrier) {
        return switch (carrier) {
            case TEXT -> Storage.Kind.TEXT;
            // Each is read as whatever the driver has.
            case LONG, DOUBLE, DECIMAL, BOOLEAN, UUID -> Storage.Kind.DECIMAL;
            case BYTES -> Storage.Kind.BYTES;
            case DATE -> Storage.Kind.DATE;
            case TIME -> Storage.Kind.TIME;
            case DATE_TIME -> Storage.Kind.DATE_TIME;
            case INSTANT, OFFSET_DATE_TIME -> Storage.Kind.OFFSET_DATE_TIME;
        };
    }

    private Stored stored(Operand operand, List<Stored> siblings) {
        Stored stored = new Stored(Objects.requireNonNull(operand.field()), add(operand), siblings);
        siblings.add(stored);
        widestTable = Math.max(widestTable, stored.width);
        return stored;
    }

    private Reader message(Scope.Entry table) {
        Origin source = table.stored();
        int first = cells.size();
        source.fields().forEach(field -> add(table.operand(field)));
        int end = cells.size();
        int present = table.isOptional()
                ? add(Operand.computed(
                        Sql.plain(table.alias() + '.' + Scope.PRESENT), Form.Plain.WHOLE, ColumnType.LONG))
                : -1;
        RowBinding<?> binding = source.mapping().binding();
        return (row, reading) -> {
            if (present >= 0 && row[present] == null) {
                return null;
            }
            @Nullable Object[] own = first == 0 ? row : Arrays.copyOfRange(row, first, end);
            Object message = binding.read(new CellsIn(own), reading.problems);
            if (reading.problems.since(0)) {
                throw source.unreadable(own, reading.problems);
            }
            return message;
        };
    }

    private Reader computed(Operand operand) {
        int at = add(operand);
        if (operand.form() instanceof Form.Scaled scaled) {
            return (row, _) -> row[at] instanceof Long digits ? BigDecimal.valueOf(digits, scaled.scale()) : null;
        }
        if (operand.form() instanceof Form.Ordinal(Class<?> type)) {
            Object[] constants = Objects.requireNonNull(type.getEnumConstants());
            return (row, _) -> row[at] instanceof Long ordinal ? constants[ordinal.intValue()] : null;
        }
        return (row, reading) -> {
            Problems problems = reading.problems;
            Object cell = row[at];
            Object value = cell == null ? null : Cells.convert(cell, operand.carrier(), problems, "");
            if (problems.since(0)) {
                // It may have been computed from a sensitive value.
                problems.conceal(0, "");
                throw new CoercionException(problems.all().stream()
                        .map(problem -> problem.at("column " + (at + 1))
                                .in("A select of " + origin.mapping().name()))
                        .toList());
            }
            return value;
        };
    }

    /** Reads a property. */
    private static final class Stored implements Reader {
        private final Field field;
        private final int at;
        private final List<Stored> siblings;
        private final @Nullable Class<?> ready;
        private final RowBinding<?> binding;
        private final int width;

        Stored(Field field, int at, List<Stored> siblings) {
            this.field = field;
            this.at = at;
            this.siblings = siblings;
            // A cell of this class needs no conversion.
            ready = field.isVerbatim()
                            && field.declared().scalar()
                                    == field.declared().type().javaType()
                    ? field.declared().scalar()
                    : null;
            binding = field.origin().mapping().binding();
            width = field.origin().mapping().columns().size();
        }

        @Override
        public @Nullable Object read(@Nullable Object[] row, Reading reading) {
            Object cell = row[at];
            if (cell == null || cell.getClass() == ready) {
                return cell;
            }
            reading.own[field.index()] = cell;
            Object value = binding.readColumn(field.index(), reading.in, reading.problems);
            if (reading.problems.since(0)) {
                // They may hold the row's id.
                @Nullable Object[] own = new Object[width];
                siblings.forEach(sibling -> own[sibling.field.index()] = row[sibling.at]);
                throw field.origin().unreadable(own, reading.problems);
            }
            return value;
        }
    }
}
