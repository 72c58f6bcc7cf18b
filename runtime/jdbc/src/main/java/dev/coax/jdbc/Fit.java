package dev.coax.jdbc;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a value into what is bound for a column, or records why the column would not give it back as it was. */
final class Fit {
    private static final Pattern SQLITE_NUMBER =
            Pattern.compile("\\s*+[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?\\s*+(\\x00.*)?", Pattern.DOTALL);
    private static final int POSTGRES_WHOLE_DIGITS = 131_072;
    private static final int POSTGRES_FRACTION_DIGITS = 16_383;
    private static final int NANO_DIGITS = 9;

    private final Storage storage;
    private final String at;
    private final boolean holdsAnyLong;

    /** Checks values for one column, and records their problems at {@code at}. */
    Fit(Storage storage, String at) {
        this.storage = storage;
        this.at = at;
        holdsAnyLong = storage.kind() == Storage.Kind.INTEGER && !exceedsSize(Long.SIZE);
    }

    /** What to bind, or {@code null} after recording a problem. */
    @Nullable
    Object apply(Object value, Problems problems) {
        if (holdsAnyLong && value instanceof Long) {
            return value;
        }
        if (storage.dialect() == Dialect.SQLITE && value instanceof Double number && number.isNaN()) {
            return problems.add(at, value, "cannot be stored in SQLite, which would make it NULL");
        }
        return switch (storage.kind()) {
            case TEXT, PADDED_TEXT, PARSED_TEXT -> text(value, problems);
            case INTEGER, DECIMAL, DECIMAL_FLOAT, FLOAT, DOUBLE -> number(value, problems);
            case BOOLEAN -> Cells.convert(value, ColumnType.BOOLEAN, problems, at);
            case BYTES, PADDED_BYTES -> bytes(value, problems);
            case UUID -> Cells.convert(value, ColumnType.UUID, problems, at);
            case DATE -> temporal(value, ColumnType.DATE, problems);
            case TIME -> temporal(value, ColumnType.TIME, problems);
            case DATE_TIME -> temporal(value, ColumnType.DATE_TIME, problems);
            case INSTANT, OFFSET_DATE_TIME -> temporal(value, ColumnType.OFFSET_DATE_TIME, problems);
            case NUMERIC_AFFINITY, NO_AFFINITY -> anything(value, problems);
            case UNKNOWN -> problems.add(at, value, "cannot be written exactly to " + column());
        };
    }

    static boolean isPostgresYear(Temporal date) {
        int year = date.get(ChronoField.YEAR);
        return year >= -4712 && year <= 5_874_897;
    }

    private @Nullable Object text(Object value, Problems problems) {
        if (!(Cells.convert(value, ColumnType.TEXT, problems, at) instanceof String text)) {
            return null;
        }
        int length = 0;
        for (int i = 0; i < text.length(); i++, length++) {
            char c = text.charAt(i);
            if (c == 0 && storage.dialect() == Dialect.POSTGRESQL) {
                return problems.add(at, value, "holds a NUL character, which PostgreSQL cannot store");
            }
            if (Character.isSurrogate(c) && !(++i < text.length() && Character.isSurrogatePair(c, text.charAt(i)))) {
                return problems.add(at, value, "holds half of a surrogate pair, which is no character");
            }
        }
        if (storage.kind() != Storage.Kind.PARSED_TEXT && exceedsSize(length)) {
            return problems.add(at, value, "is longer than the column's " + storage.size() + " characters");
        }
        if (storage.kind() == Storage.Kind.PADDED_TEXT && text.endsWith(" ")) {
            return problems.add(at, value, "ends in a space, which " + column() + " takes for padding");
        }
        return text;
    }

    private @Nullable Object bytes(Object value, Problems problems) {
        if (!(Cells.convert(value, ColumnType.BYTES, problems, at) instanceof byte[] bytes)) {
            return null;
        }
        boolean padded = storage.kind() == Storage.Kind.PADDED_BYTES && bytes.length < storage.size();
        return padded || exceedsSize(bytes.length)
                ? problems.add(at, value, "has " + (padded ? "fewer" : "more") + " bytes than " + column() + " holds")
                : bytes;
    }

    private @Nullable Object number(Object value, Problems problems) {
        Object number = switch (storage.kind()) {
            case INTEGER -> integer(value, problems);
            case FLOAT -> Cells.toFloat(value, problems, at);
            case DOUBLE -> Cells.convert(value, ColumnType.DOUBLE, problems, at);
            default -> decimal(value, problems);
        };
        return readsBack(value, number, problems);
    }

    private @Nullable Object integer(Object value, Problems problems) {
        Object number = Cells.convert(value, ColumnType.LONG, problems, at);
        return number instanceof Long n && exceedsSize(Long.SIZE + 1 - Long.numberOfLeadingZeros(n < 0 ? ~n : n))
                ? outOfRange(value, problems)
                : number;
    }

    private @Nullable Object decimal(Object value, Problems problems) {
        if (!(Cells.convert(value, ColumnType.DECIMAL, problems, at) instanceof BigDecimal number)) {
            return null;
        }
        if (storage.kind() == Storage.Kind.DECIMAL_FLOAT) {
            BigDecimal least = number.stripTrailingZeros();
            return exceedsSize(least.precision())
                    ? problems.add(at, value, "has more digits than the column's " + storage.size())
                    : least;
        }
        boolean sized = storage.size() > 0;
        int scale = sized ? storage.scale() : POSTGRES_FRACTION_DIGITS;
        int wholeDigits = sized ? storage.size() - scale : POSTGRES_WHOLE_DIGITS;
        if (number.signum() != 0 && (long) number.precision() - number.scale() > wholeDigits) {
            return outOfRange(value, problems);
        }
        if (number.scale() > scale
                && number.signum() != 0
                && number.stripTrailingZeros().scale() > scale) {
            return problems.add(at, value, "would be rounded to the column's " + scale + " decimal places");
        }
        return sized || number.scale() > scale ? number.setScale(scale, RoundingMode.UNNECESSARY) : number;
    }

    private @Nullable Object temporal(Object value, ColumnType type, Problems problems) {
        if (!(Cells.convert(value, type, problems, at) instanceof Temporal time)) {
            return null;
        }
        if (storage.dialect() == Dialect.POSTGRESQL && type != ColumnType.TIME && !isPostgresYear(time)) {
            return outOfRange(value, problems);
        }
        if (type != ColumnType.DATE && time.get(ChronoField.NANO_OF_SECOND) % nanosPerTick() != 0) {
            return problems.add(
                    at, value, "would be rounded to the column's " + storage.scale() + " digits of a second");
        }
        if (storage.kind() == Storage.Kind.INSTANT && time.get(ChronoField.OFFSET_SECONDS) != 0) {
            return problems.add(at, value, "would lose its offset in " + column() + "; write it as an Instant");
        }
        return time;
    }

    private int nanosPerTick() {
        int nanos = 1;
        for (int digit = storage.scale(); digit < NANO_DIGITS; digit++) {
            nanos *= 10;
        }
        return nanos;
    }

    // SQLite has integers, doubles, text and blobs.
    private @Nullable Object anything(Object value, Problems problems) {
        if (value instanceof Long || value instanceof Double || value instanceof byte[]) {
            return value;
        }
        if (value instanceof Boolean truth) {
            return truth ? 1L : 0L;
        }
        boolean numeric = value instanceof BigDecimal
                || (value instanceof String text && SQLITE_NUMBER.matcher(text).matches());
        if (storage.kind() == Storage.Kind.NO_AFFINITY || !numeric) {
            return text(value, problems);
        }
        Object whole = value instanceof BigDecimal decimal && hasFraction(decimal)
                ? null
                : Cells.attempt(value, ColumnType.LONG);
        return readsBack(
                value, whole != null ? whole : Cells.convert(value, ColumnType.DOUBLE, problems, at), problems);
    }

    private static boolean hasFraction(BigDecimal number) {
        return number.scale() > 0 && number.stripTrailingZeros().scale() > 0;
    }

    private @Nullable Object readsBack(Object value, @Nullable Object number, Problems problems) {
        // Text such as a postal code is more than the number that it spells.
        if (number != null && value instanceof String && !value.equals(Cells.attempt(number, ColumnType.TEXT))) {
            return problems.add(at, value, "would be read back as other text from " + column());
        }
        // A double may equal a long decimal, and yet be read as a shorter one.
        if ((number instanceof Double || number instanceof Float)
                && value instanceof BigDecimal decimal
                && !(Cells.attempt(number, ColumnType.DECIMAL) instanceof BigDecimal read
                        && read.compareTo(decimal) == 0)) {
            return problems.add(at, value, "would be read back as another number from " + column());
        }
        return number;
    }

    private boolean exceedsSize(int size) {
        return storage.size() > 0 && size > storage.size();
    }

    private @Nullable Object outOfRange(Object value, Problems problems) {
        return problems.add(at, value, "is out of range for " + column());
    }

    private String column() {
        return "a column of type " + storage.typeName();
    }
}
