package dev.coax.jdbc;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.ColumnType;
import dev.coax.runtime.scalar.Booleans;
import dev.coax.runtime.scalar.Dates;
import dev.coax.runtime.scalar.Decimals;
import dev.coax.runtime.scalar.Floats;
import dev.coax.runtime.scalar.Integers;
import dev.coax.runtime.scalar.Moments;
import dev.coax.runtime.scalar.Uuids;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Picks the checked scalar conversion for a value whose type is known only at run time. */
final class Cells {
    private Cells() {}

    /** The value as this type, or {@code null} after recording a problem. */
    static @Nullable Object convert(Object value, ColumnType type, Problems problems, String at) {
        if (type.javaType() == value.getClass()) {
            return value;
        }
        if (value instanceof BadCell unreadable) {
            return problems.add(at, null, unreadable.reason());
        }
        int mark = problems.mark();
        Object result;
        if (type == ColumnType.TEXT) {
            result = print(value);
        } else if (value instanceof String text) {
            result = parse(text, type, problems, at);
        } else if (value instanceof Number number) {
            result = fromNumber(number, type, problems, at);
        } else {
            result = fromOther(value, type, problems, at);
        }
        if (problems.since(mark)) {
            return null;
        }
        return result != null ? result : problems.add(at, value, mismatch(value, type));
    }

    /** The value as this type, or {@code null} if it is none. */
    static @Nullable Object attempt(Object value, ColumnType type) {
        return convert(value, type, new Problems(), "");
    }

    /** As {@link #convert}, for the one type of column that no binding carries. */
    static @Nullable Float toFloat(Object value, Problems problems, String at) {
        int mark = problems.mark();
        float result = 0;
        if (value instanceof Double number) {
            result = Floats.toFloat(number, problems, at);
        } else if (value instanceof Long number) {
            result = Floats.toFloat(number, problems, at);
        } else if (convert(value, ColumnType.DECIMAL, problems, at) instanceof BigDecimal number) {
            result = Floats.toFloat(number, problems, at);
        }
        return problems.since(mark) ? null : result;
    }

    static boolean isCarrier(Object value) {
        return Arrays.stream(ColumnType.values()).anyMatch(type -> type.javaType() == value.getClass());
    }

    private static @Nullable String print(Object value) {
        return switch (value) {
            case Long number -> Integers.toText(number);
            case BigDecimal number -> Decimals.toText(number);
            case Double number -> Floats.toText(number);
            case Float number -> Floats.toText(number);
            case Boolean truth -> Booleans.toText(truth);
            case UUID uuid -> Uuids.toText(uuid);
            case LocalDate date -> Dates.toText(date);
            case LocalTime time -> Dates.toText(time);
            case LocalDateTime time -> Dates.toText(time);
            case Instant time -> Dates.toText(time);
            case OffsetDateTime time -> Dates.toText(time);
            default -> null;
        };
    }

    private static @Nullable Object parse(String text, ColumnType type, Problems problems, String at) {
        return switch (type) {
            case TEXT -> text;
            case LONG -> Integers.toLong(text, problems, at);
            case DOUBLE -> Floats.toDouble(text, problems, at);
            case DECIMAL -> Decimals.toBigDecimal(text, problems, at);
            case BOOLEAN -> Booleans.toBoolean(text, problems, at);
            case BYTES -> null;
            case UUID -> Uuids.toUuid(text, problems, at);
            // SQLite has no date type, and its tables often hold a day as its midnight.
            case DATE ->
                text.indexOf(':') >= 0 && attempt(text, ColumnType.DATE_TIME) instanceof LocalDateTime time
                        ? day(time, text, problems, at)
                        : Dates.toLocalDate(text, problems, at);
            case TIME -> Dates.toLocalTime(text, problems, at);
            case DATE_TIME -> Dates.toLocalDateTime(text, problems, at);
            case INSTANT -> Dates.toInstant(text, problems, at);
            case OFFSET_DATE_TIME -> Dates.toOffsetDateTime(text, problems, at);
        };
    }

    private static @Nullable Object fromNumber(Number number, ColumnType type, Problems problems, String at) {
        return switch (type) {
            case LONG ->
                number instanceof BigDecimal decimal
                        ? Integers.toLong(decimal, problems, at)
                        : Integers.toLong(number.doubleValue(), problems, at);
            case DOUBLE -> toDouble(number, problems, at);
            case DECIMAL -> toDecimal(number, problems, at);
            case BOOLEAN ->
                convert(number, ColumnType.LONG, problems, at) instanceof Long bit
                        ? Booleans.toBoolean(bit, problems, at)
                        : null;
            default -> null;
        };
    }

    private static double toDouble(Number number, Problems problems, String at) {
        if (number instanceof Long whole) {
            return Floats.toDouble(whole, problems, at);
        }
        return number instanceof BigDecimal decimal ? Floats.toDouble(decimal, problems, at) : number.doubleValue();
    }

    private static @Nullable BigDecimal toDecimal(Number number, Problems problems, String at) {
        if (number instanceof Long whole) {
            return Decimals.toBigDecimal(whole);
        }
        return number instanceof Float single
                ? Decimals.toBigDecimal(single, problems, at)
                : Decimals.toBigDecimal(number.doubleValue(), problems, at);
    }

    private static @Nullable Object fromOther(Object value, ColumnType type, Problems problems, String at) {
        return switch (value) {
            case Boolean truth
            when (type == ColumnType.LONG || type == ColumnType.DECIMAL) ->
                convert(Booleans.toLong(truth), type, problems, at);
            case OffsetDateTime time when type == ColumnType.INSTANT -> Moments.toInstant(time);
            case Instant time when type == ColumnType.OFFSET_DATE_TIME -> Moments.toOffsetDateTime(time, problems, at);
            case LocalDateTime time when type == ColumnType.DATE -> day(time, time, problems, at);
            case LocalDate date when type == ColumnType.DATE_TIME -> date.atStartOfDay();
            default -> null;
        };
    }

    private static @Nullable LocalDate day(LocalDateTime time, Object value, Problems problems, String at) {
        return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? time.toLocalDate()
                : problems.add(at, value, "has a time of day, which a date cannot hold");
    }

    private static String mismatch(Object value, ColumnType type) {
        Class<?> target = type.javaType();
        if (value instanceof Number && Temporal.class.isAssignableFrom(target)) {
            return "is a number, whose unit as a date or time would be a guess";
        }
        boolean fixesInstant = target == Instant.class || target == OffsetDateTime.class;
        if (value instanceof Temporal && fixesInstant) {
            return "has no zone, so it is no instant";
        }
        if ((value instanceof Instant || value instanceof OffsetDateTime) && Temporal.class.isAssignableFrom(target)) {
            return "is an instant, which has no local date or time until a zone is given";
        }
        String wanted = type == ColumnType.TEXT ? "text" : "a " + target.getSimpleName();
        return value instanceof byte[] ? "is binary data, not " + wanted : "cannot be converted to " + wanted;
    }
}
