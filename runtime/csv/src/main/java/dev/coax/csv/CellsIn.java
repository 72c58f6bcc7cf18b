package dev.coax.csv;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.ColumnType;
import dev.coax.runtime.row.RowReader;
import dev.coax.runtime.scalar.Booleans;
import dev.coax.runtime.scalar.Dates;
import dev.coax.runtime.scalar.Decimals;
import dev.coax.runtime.scalar.Floats;
import dev.coax.runtime.scalar.Integers;
import dev.coax.runtime.scalar.Uuids;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The current row, as a binding sees it. */
final class CellsIn implements RowReader {
    private static final byte END_OF_NULL = -2;
    private static final byte END_OF_TEXT = -1;
    private static final Pattern NO_FRACTION = Pattern.compile("[.,]00?$");

    final NumberSpellings numbers;
    final DateSpellings dates;

    private final Column[] columns;
    private final int width;
    private final Conventions conventions;
    private final int[] positions;
    private final int[] uses;
    private @Nullable String[] texts = {};
    private long[] digits = {};

    CellsIn(Schema<?> schema, Header header) {
        this.columns = schema.columns;
        width = header.width;
        conventions = new Conventions(columns.length);
        numbers = new NumberSpellings(schema, header.separator, conventions);
        dates = new DateSpellings(schema, conventions);
        positions = header.positions;
        uses = header.uses;
    }

    void take(ParsedRow row, long line) {
        conventions.line = line;
        texts = row.texts();
        digits = row.numbers();
    }

    boolean hasTypedValue() {
        return IntStream.range(0, columns.length).anyMatch(i -> !isNull(i) && columns[i].type() != ColumnType.TEXT);
    }

    /** The cells as bytes. UTF-8 never holds the bytes that end them. */
    byte[] pack() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int column = 0; column < columns.length; column++) {
            String cell = numeral(column);
            if (cell != null) {
                bytes.writeBytes(cell.getBytes(StandardCharsets.UTF_8));
            }
            bytes.write(cell == null ? END_OF_NULL : END_OF_TEXT);
        }
        return bytes.toByteArray();
    }

    void unpack(byte[] bytes) {
        texts = new String[width];
        int start = 0;
        int column = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == END_OF_NULL || bytes[i] == END_OF_TEXT) {
                texts[positions[column++]] =
                        bytes[i] == END_OF_NULL ? null : new String(bytes, start, i - start, StandardCharsets.UTF_8);
                start = i + 1;
            }
        }
    }

    private @Nullable String text(int column) {
        return texts[positions[column]];
    }

    private long digits(int column) {
        int index = uses[positions[column]];
        return index < 0 || index >= digits.length ? Digits.NONE : digits[index];
    }

    /** The text of a cell that may be among the numbers. */
    private @Nullable String numeral(int column) {
        long number = digits(column);
        return number == Digits.NONE ? text(column) : Digits.text(number);
    }

    @Override
    public boolean isNull(int column) {
        return text(column) == null && digits(column) == Digits.NONE;
    }

    @Override
    public @Nullable String getText(int column, Problems problems, String at) {
        String cell = text(column);
        Class<?> scalar = columns[column].scalar();
        if (cell == null || scalar == String.class) {
            return cell;
        } else if (scalar == Year.class) {
            // Only a whole number with a fraction, as in 1930.0. Two digits must not become the first century.
            return NO_FRACTION.matcher(Scalar.ascii(cell)).replaceFirst("");
        } else if (scalar == YearMonth.class) {
            return DateForms.yearMonth(cell);
        } else if (scalar == ZonedDateTime.class || scalar == OffsetTime.class) {
            return dates.iso(cell, column, problems, at);
        }
        return scalar == Enum.class && cell.indexOf('\u00a0') >= 0 ? cell.replace('\u00a0', ' ') : cell;
    }

    @Override
    public @Nullable Long getLong(int column, Problems problems, String at) {
        long number = digits(column);
        if (Digits.isWhole(number)) {
            return Digits.unscaled(number);
        }
        return number(column, Integers::toLong, problems, at);
    }

    @Override
    public @Nullable Double getDouble(int column, Problems problems, String at) {
        long number = digits(column);
        if (numbers.takes(number, column)) {
            return Digits.nearest(number);
        }
        Scalar<Double> reader = columns[column].scalar() == Float.class
                ? (text, found, place) -> (double) Floats.toFloat(text, found, place)
                : Floats::toDouble;
        return number(column, reader, problems, at);
    }

    @Override
    public @Nullable BigDecimal getDecimal(int column, Problems problems, String at) {
        long number = digits(column);
        return numbers.takes(number, column)
                ? Digits.decimal(number)
                : number(column, Decimals::toBigDecimal, problems, at);
    }

    private <V> @Nullable V number(int column, Scalar<V> reader, Problems problems, String at) {
        String cell = numeral(column);
        return cell == null ? null : reader.readAs(cell, numbers.plain(cell, column, problems, at), problems, at);
    }

    @Override
    public @Nullable Boolean getBoolean(int column, Problems problems, String at) {
        String cell = text(column);
        if (cell == null) {
            return null;
        }
        return switch (cell) {
            case "true", "TRUE", "True", "t", "1" -> Boolean.TRUE;
            case "false", "FALSE", "False", "f", "0" -> Boolean.FALSE;
            default -> uncommonBoolean(cell, problems, at);
        };
    }

    private static @Nullable Boolean uncommonBoolean(String cell, Problems problems, String at) {
        Scalar<Boolean> reader = Booleans::toBoolean;
        String word = Scalar.ascii(cell).toLowerCase(Locale.ROOT);
        String plain = switch (word) {
            case "t", "y", "on", "1.0", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar" -> "true";
            case "f", "n", "off", "0.0", "falsch", "faux", "falso", "onwaar" -> "false";
            default -> word;
        };
        return reader.readAs(cell, plain, problems, at);
    }

    @Override
    public byte @Nullable [] getBytes(int column, Problems problems, String at) {
        String cell = text(column);
        try {
            return cell == null ? null : Base64.getDecoder().decode(cell.strip());
        } catch (IllegalArgumentException _) {
            return problems.add(at, cell, "is not Base64");
        }
    }

    @Override
    public @Nullable UUID getUuid(int column, Problems problems, String at) {
        return Uuids.toUuid(text(column), problems, at);
    }

    @Override
    public @Nullable LocalDate getDate(int column, Problems problems, String at) {
        return dates.read(text(column), column, Dates::toLocalDate, problems, at);
    }

    @Override
    public @Nullable LocalTime getTime(int column, Problems problems, String at) {
        return dates.read(text(column), column, Dates::toLocalTime, problems, at);
    }

    @Override
    public @Nullable LocalDateTime getDateTime(int column, Problems problems, String at) {
        return dates.read(text(column), column, Dates::toLocalDateTime, problems, at);
    }

    @Override
    public @Nullable Instant getInstant(int column, Problems problems, String at) {
        return dates.read(text(column), column, Dates::toInstant, problems, at);
    }

    @Override
    public @Nullable OffsetDateTime getOffsetDateTime(int column, Problems problems, String at) {
        return dates.read(text(column), column, Dates::toOffsetDateTime, problems, at);
    }
}
