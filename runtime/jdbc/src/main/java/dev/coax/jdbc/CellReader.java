package dev.coax.jdbc;

import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a cell really holds. Drivers convert laxly, so this asks each only for the type that it has.
 *
 * <p>A cell is {@code null}, a {@link Float}, {@link BadCell}, or of a type that {@link ColumnType} lists.
 */
final class CellReader {
    /** In SQLite, a column that is known to hold only integers. */
    static final SqlColumn INTEGERS = SqlColumn.computed(Dialect.SQLITE, Storage.Kind.INTEGER);
    /** In SQLite, what {@link #UTF8_OF} gives. */
    static final SqlColumn UTF8 = SqlColumn.computed(Dialect.SQLITE, Storage.Kind.BYTES);
    /** A cell of a text column, or for a blob a byte that no text is. The driver gives bytes far faster than objects. */
    static final String UTF8_OF = "CASE WHEN # >= x'' THEN x'FF' ELSE # END";

    private static final BadCell BLOB = new BadCell("is binary data, not text");
    private static final BadCell NOT_UTF8 = new BadCell("is not valid UTF-8");
    private static final BadCell ODD_SPACE = new BadCell("is text, not a number, for the kind of space around it");
    private static final BadCell INFINITE = new BadCell("is infinite, which no date is");
    private static final BadCell END_OF_DAY = new BadCell("is 24:00, which is no time of day");

    private CellReader() {}

    /** The cells of the current row. */
    @SuppressWarnings("ReferenceEquality") // A stored column may equal a constant, without its promise.
    static @Nullable Object[] row(ResultSet result, List<SqlColumn> columns) throws SQLException {
        @Nullable Object[] cells = new Object[columns.size()];
        for (int i = 0; i < cells.length; i++) {
            SqlColumn column = columns.get(i);
            cells[i] = column == UTF8
                    ? utf8(result.getBytes(i + 1))
                    : column == INTEGERS ? integer(result, i + 1) : cell(result, i + 1, column.storage());
            if (column.isForNumbers() && cells[i] instanceof String text && hasOddSpace(text)) {
                cells[i] = ODD_SPACE;
            }
        }
        return cells;
    }

    // SQLite makes a number of every other text that could be read as one. These would equal no number in a statement.
    private static boolean hasOddSpace(String text) {
        return text.chars().anyMatch(c -> Character.isWhitespace(c) && c != ' ' && c > '\r')
                && Cells.attempt(text, ColumnType.DECIMAL) != null;
    }

    static @Nullable Object cell(ResultSet result, int index, Storage storage) throws SQLException {
        return switch (storage.dialect()) {
            case SQLITE -> sqlite(result, index);
            case POSTGRESQL -> finite(typed(result, index, storage));
            case STANDARD -> typed(result, index, storage);
        };
    }

    private static @Nullable Object integer(ResultSet result, int index) throws SQLException {
        long number = result.getLong(index);
        return number == 0 && result.wasNull() ? null : number;
    }

    private static @Nullable Object utf8(byte @Nullable [] bytes) {
        if (bytes == null) {
            return null;
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)) {
            return text;
        }
        return bytes.length == 1 && bytes[0] == -1 ? BLOB : NOT_UTF8;
    }

    // In SQLite any column can hold any type.
    private static @Nullable Object sqlite(ResultSet result, int index) throws SQLException {
        Object cell = result.getObject(index);
        // The driver puts the replacement character where it cannot decode.
        if (cell instanceof String text
                && text.indexOf('\uFFFD') >= 0
                && !Arrays.equals(text.getBytes(StandardCharsets.UTF_8), result.getBytes(index))) {
            return NOT_UTF8;
        }
        return widened(cell);
    }

    private static @Nullable Object typed(ResultSet result, int index, Storage storage) throws SQLException {
        return switch (storage.kind()) {
            case TEXT, PARSED_TEXT, UNKNOWN, NUMERIC_AFFINITY, NO_AFFINITY -> result.getString(index);
            case PADDED_TEXT -> unpadded(result.getString(index));
            case INTEGER, DECIMAL, FLOAT, DOUBLE, BOOLEAN, UUID -> widened(result.getObject(index));
            case DECIMAL_FLOAT -> result.getBigDecimal(index);
            case BYTES, PADDED_BYTES -> result.getBytes(index);
            case DATE -> result.getObject(index, LocalDate.class);
            case TIME -> result.getObject(index, LocalTime.class);
            case DATE_TIME -> result.getObject(index, LocalDateTime.class);
            case INSTANT, OFFSET_DATE_TIME -> result.getObject(index, OffsetDateTime.class);
        };
    }

    /** Turns the integers that have no carrier into ones that do. */
    static @Nullable Object widened(@Nullable Object value) {
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        }
        return value instanceof BigInteger big ? new BigDecimal(big) : value;
    }

    private static @Nullable String unpadded(@Nullable String text) {
        if (text == null) {
            return null;
        }
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(0, end);
    }

    // PostgreSQL's driver stands in for infinity and 24:00 with the extremes of java.time.
    private static @Nullable Object finite(@Nullable Object cell) {
        if (cell instanceof LocalTime time) {
            return time.equals(LocalTime.MAX) ? END_OF_DAY : time;
        }
        return cell instanceof Temporal date && !Fit.isPostgresYear(date) ? INFINITE : cell;
    }
}
