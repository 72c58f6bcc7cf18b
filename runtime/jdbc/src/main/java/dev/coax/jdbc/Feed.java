package dev.coax.jdbc;

import dev.coax.runtime.ChangeFeed.Changed;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a table that have changed, by a column that rises with each change: its stamp.
 *
 * <p>A cursor holds a floor, some way below the highest stamp at the start of its reading. The next reading gives the
 * rows from there up, and those with no stamp. The cursor also holds a tally of the stamps below the floor. If that shows
 * that a change has landed among them, the next reading gives every row. A PostgreSQL table tells which transaction
 * wrote each row, so there the cursor also holds the oldest that was open, and no commit can be too late.
 */
final class Feed<T> {
    // Longer than the hour by which summer time sets a clock back.
    private static final Duration USUAL_TIME_OVERLAP = Duration.ofHours(2);
    private static final long USUAL_NUMBER_OVERLAP = 10_000;
    private static final Duration FURTHEST_BEHIND_UTC = Duration.ofHours(12);
    private static final Pattern CURSOR = Pattern.compile("(?s)(-?\\d{1,30}) (\\d{1,18}) (\\S+) (\\d{1,10}) (.*)");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][+-]?\\d{1,2})?");

    private final Selector<T> selector;
    private final String column;
    private final ColumnType type;
    private final String stamp;
    private final long overlap;
    private final boolean tellsWriters;

    private record Tally(long count, String checksum) {
        // Rows leave by being changed or deleted, but none should arrive.
        boolean showsArrivalSince(Tally earlier) {
            return count > earlier.count || (count == earlier.count && !checksum.equals(earlier.checksum));
        }
    }

    /** A feed by this property, with a {@link Duration} or a {@link Long} as its overlap, or else the usual one. */
    Feed(Mapping<T> mapping, Selector<T> selector, boolean tellsWriters, String property, @Nullable Object overlap) {
        int index = mapping.indexesOf(Set.of(property))[0];
        SqlColumn real = mapping.columns().get(index);
        this.selector = selector;
        this.tellsWriters = tellsWriters;
        column = real.name();
        type = typeOf(real, mapping.carrier(index));
        stamp = stamp(real.storage().dialect(), selector.reference(real));
        this.overlap = switch (overlap) {
            case null -> isNumber() ? USUAL_NUMBER_OVERLAP : USUAL_TIME_OVERLAP.toSeconds();
            case Duration time
            when !isNumber() && !time.isNegative() ->
                time.plusNanos(999_999_999).toSeconds();
            case Long steps when isNumber() && steps >= 0 -> steps;
            default ->
                throw new IllegalArgumentException("The overlap for " + property + " must be a "
                        + (isNumber() ? "number" : "Duration") + " that is not negative");
        };
    }

    private static ColumnType typeOf(SqlColumn column, ColumnType carrier) {
        ColumnType type = column.storage().dialect() == Dialect.SQLITE
                ? carrier
                : switch (column.storage().kind()) {
                    case INTEGER, DECIMAL -> ColumnType.LONG;
                    case DATE -> ColumnType.DATE;
                    case DATE_TIME -> ColumnType.DATE_TIME;
                    case INSTANT, OFFSET_DATE_TIME -> ColumnType.INSTANT;
                    default -> ColumnType.BYTES;
                };
        return switch (type) {
            case LONG, DECIMAL -> ColumnType.LONG;
            case DATE -> ColumnType.DATE;
            case DATE_TIME, TEXT -> ColumnType.DATE_TIME;
            case INSTANT, OFFSET_DATE_TIME -> ColumnType.INSTANT;
            default ->
                throw new IllegalArgumentException(
                        column.name() + " cannot tell what has changed: it holds neither timestamps nor exact numbers");
        };
    }

    /** SQL for the stamp as a number, in seconds if it is a time; or for NULL if the cell is neither. */
    private String stamp(Dialect dialect, String cell) {
        if (dialect != Dialect.SQLITE) {
            return isNumber() ? cell : "EXTRACT(EPOCH FROM " + cell + ')';
        }
        // As text, times with other separators or offsets would sort wrongly.
        return isNumber()
                ? "CASE WHEN typeof(" + cell + ") IN ('integer', 'real') THEN " + cell + " END"
                : "CASE WHEN " + cell + " GLOB '[0-9][0-9][0-9][0-9]-*' THEN unixepoch(" + cell + ") END";
    }

    Changed<T> pull(@Nullable String cursor, Consumer<Unreadable> unreadable) {
        // In this order, whatever is committed meanwhile is read now, or next time.
        String next = nextCursor();
        return new Changed<>(selector.where(clause(cursor), unreadable), () -> next);
    }

    private @Nullable String nextCursor() {
        List<@Nullable String> start = selector.aggregate(
                "max(" + (isNumber() ? stamp : notInTheFuture()) + ')',
                tellsWriters ? "pg_snapshot_xmin(pg_current_snapshot())::xid" : "0");
        String highest = start.getFirst();
        if (highest == null || !NUMBER.matcher(highest).matches()) {
            return null;
        }
        String floor = new BigDecimal(highest)
                .subtract(BigDecimal.valueOf(overlap))
                .subtract(BigDecimal.valueOf(
                        type == ColumnType.DATE ? Duration.ofDays(1).toSeconds() : 0))
                .setScale(0, RoundingMode.FLOOR)
                .toPlainString();
        Tally below = tally(floor);
        return floor + ' ' + below.count() + ' ' + below.checksum() + ' ' + start.get(1) + ' ' + column;
    }

    // One row dated next year must not hide the changes until then. A time with no zone may be in any.
    private String notInTheFuture() {
        long now = Instant.now()
                .minus(type == ColumnType.INSTANT ? Duration.ZERO : FURTHEST_BEHIND_UTC)
                .getEpochSecond();
        return "CASE WHEN " + stamp + " > " + now + " THEN " + now + " ELSE " + stamp + " END";
    }

    private String clause(@Nullable String cursor) {
        Matcher parts = CURSOR.matcher(cursor == null ? "" : cursor);
        if (!parts.matches() || !parts.group(5).equals(column)) {
            return "";
        }
        String floor = parts.group(1);
        return tally(floor).showsArrivalSince(new Tally(Long.parseLong(parts.group(2)), parts.group(3)))
                ? ""
                : " WHERE " + stamp + " >= " + floor + " OR " + stamp + " IS NULL"
                        + (tellsWriters ? " OR age(t.xmin) <= age('" + parts.group(4) + "'::xid)" : "");
    }

    private Tally tally(String floor) {
        String below = "CASE WHEN " + stamp + " < " + floor + " THEN " + stamp + " % 1000000007 END";
        List<@Nullable String> sums = selector.aggregate("count(" + below + ')', "sum(" + below + ')');
        return new Tally(Long.parseLong(Objects.requireNonNull(sums.get(0))), String.valueOf(sums.get(1)));
    }

    private boolean isNumber() {
        return type == ColumnType.LONG;
    }
}
