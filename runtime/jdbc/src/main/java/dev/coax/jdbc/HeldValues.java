package dev.coax.jdbc;

import static dev.coax.runtime.row.ColumnType.BOOLEAN;
import static dev.coax.runtime.row.ColumnType.BYTES;
import static dev.coax.runtime.row.ColumnType.DATE;
import static dev.coax.runtime.row.ColumnType.DATE_TIME;
import static dev.coax.runtime.row.ColumnType.DECIMAL;
import static dev.coax.runtime.row.ColumnType.DOUBLE;
import static dev.coax.runtime.row.ColumnType.LONG;
import static dev.coax.runtime.row.ColumnType.OFFSET_DATE_TIME;
import static dev.coax.runtime.row.ColumnType.TEXT;
import static dev.coax.runtime.row.ColumnType.TIME;

import dev.coax.jdbc.TableOutline.Quirk;
import dev.coax.runtime.row.ColumnType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the type that reads all of a SQLite column, whose declaration binds none of its values. */
final class HeldValues {
    private final List<ColumnType> suggested;
    private final List<ColumnType> fitting;
    private final boolean keepsText;
    private boolean hasNumber;
    private boolean hasNull;
    private boolean hasValue;

    private HeldValues(Storage storage) {
        keepsText = storage.kind() == Storage.Kind.NO_AFFINITY;
        suggested = suggestedBy(storage);
        fitting = Stream.concat(suggested.stream(), Stream.of(LONG, DOUBLE, DECIMAL, TEXT, BYTES))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Reads every row, and gives what each column holds. */
    static List<HeldValues> of(Session session, SqlTable table) throws SQLException {
        List<HeldValues> columns = table.columns().stream()
                .map(column -> new HeldValues(column.storage()))
                .toList();
        String names = table.columns().stream()
                .map(column -> session.quote(column.name()))
                .collect(Collectors.joining(", "));
        try (Statement statement = session.connection().createStatement();
                ResultSet rows = statement.executeQuery("SELECT " + names + " FROM " + table.sql())) {
            while (rows.next()) {
                @Nullable Object[] cells = CellReader.row(rows, table.columns());
                for (int i = 0; i < cells.length; i++) {
                    columns.get(i).add(cells[i]);
                }
            }
        }
        return columns;
    }

    boolean hasNull() {
        return hasNull;
    }

    ColumnType type() {
        return fitting.isEmpty() || (suggested.isEmpty() && !hasValue) ? TEXT : fitting.getFirst();
    }

    Quirk quirk() {
        if (fitting.isEmpty()) {
            return Quirk.MIXED;
        }
        if (keepsText && hasNumber && type() == TEXT) {
            return Quirk.NUMBERS_AS_TEXT;
        }
        return suggested.isEmpty() || suggested.contains(type()) ? Quirk.NONE : Quirk.RETYPED;
    }

    private void add(@Nullable Object cell) {
        hasNull |= cell == null;
        if (cell != null) {
            hasValue = true;
            hasNumber |= cell instanceof Number;
            fitting.removeIf(type -> !reads(type, cell));
        }
    }

    // Text that SQLite has not made a number of, such as 007 in a column of no type, is more than that number.
    private static boolean reads(ColumnType type, Object cell) {
        boolean isNumber = type == LONG || type == DOUBLE || type == DECIMAL;
        return !(isNumber && cell instanceof String)
                && !(type == LONG && cell instanceof Double)
                && Cells.attempt(cell, type) != null;
    }

    private static List<ColumnType> suggestedBy(Storage storage) {
        String name = storage.typeName().toUpperCase(Locale.ROOT);
        return switch (storage.kind()) {
            case INTEGER -> List.of(LONG);
            case DOUBLE -> List.of(DOUBLE);
            case TEXT -> List.of(TEXT);
            case NO_AFFINITY -> name.isEmpty() ? List.of() : List.of(BYTES);
            default ->
                switch (name.split("[ (]", 2)[0]) {
                    case "BOOL", "BOOLEAN" -> List.of(BOOLEAN);
                    case "DATE" -> List.of(DATE, DATE_TIME, OFFSET_DATE_TIME);
                    case "DATETIME", "TIMESTAMP", "TIMESTAMPTZ" -> List.of(DATE_TIME, OFFSET_DATE_TIME, DATE);
                    case "TIME" -> List.of(TIME);
                    // Its spelling counts where it is a key, and capitals would not come back.
                    case "UUID" -> List.of(TEXT, BYTES);
                    case "NUMERIC", "DECIMAL", "NUMBER", "MONEY" -> List.of(DECIMAL);
                    default -> List.of();
                };
        };
    }
}
