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
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The current row, as a binding sees it. */
final class CellsIn implements RowReader {
    private static final byte END_OF_NULL = -2;
    private static final byte END_OF_TEXT = -1;

    final NumberSpellings numbers;
    final DateSpellings dates;

    private final Column[] columns;
    private final Options options;
    private final Header header;
    private final Conventions conventions;
    private final boolean isPlain;
    private final @Nullable String[] cells;

    CellsIn(Schema<?> schema, Header header) {
        this.columns = schema.columns;
        this.options = schema.options;
        this.header = header;
        conventions = new Conventions(columns.length);
        numbers = new NumberSpellings(schema, header.separator, conventions);
        dates = new DateSpellings(schema, conventions);
        isPlain = !options.trims && options.nullTexts.isEmpty();
        cells = new String[columns.length];
    }

    void take(Cells row, long line) {
        conventions.line = line;
        for (int i = 0; i < cells.length; i++) {
            String cell = row.text(header.positions[i]);
            // Only a space or an apostrophe at the start can make a cell other than it looks.
            boolean isAsItLooks = isPlain && !cell.isEmpty() && cell.charAt(0) > '\'' && cell.charAt(0) < 0x7f;
            cells[i] = isAsItLooks ? cell : meaning(columns[i], row, header.positions[i]);
        }
    }

    private @Nullable String meaning(Column column, Cells row, int position) {
        String cell = row.text(position);
        if (!row.isQuoted(position)) {
            if (options.trims) {
                cell = cell.strip();
            } else if (header.isSpaced && row.isSpaced && position > 0 && !cell.isEmpty()) {
                cell = cell.substring(1);
            }
        }
        boolean isMeant = row.isQuoted(position) && header.quotesTell(row);
        boolean isText = Schema.isText(column);
        if (cell.isEmpty()) {
            boolean mustBeText = column.isRequiredText() && !column.isKey();
            return isText && (isMeant || mustBeText || !options.nullTexts.isEmpty()) ? cell : null;
        }
        if (isText || column.scalar() == Character.class) {
            return !isMeant && options.nullTexts.contains(cell) ? null : Formulas.unguard(cell);
        }
        String bare = cell.replace('\u00a0', ' ').strip();
        boolean isNull =
                bare.isEmpty() || (options.nullTexts.contains(bare) && !(isMeant && column.type() == ColumnType.TEXT));
        return isNull ? null : Formulas.unguard(cell);
    }

    boolean hasTypedValue() {
        return IntStream.range(0, cells.length).anyMatch(i -> cells[i] != null && columns[i].type() != ColumnType.TEXT);
    }

    /** The cells as bytes. UTF-8 never holds the bytes that end them. */
    byte[] pack() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String cell : cells) {
            if (cell != null) {
                bytes.writeBytes(cell.getBytes(StandardCharsets.UTF_8));
            }
            bytes.write(cell == null ? END_OF_NULL : END_OF_TEXT);
        }
        return bytes.toByteArray();
    }

    void unpack(byte[] bytes) {
        int start = 0;
        int column = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == END_OF_NULL || bytes[i] == END_OF_TEXT) {
                cells[column++] =
                        bytes[i] == END_OF_NULL ? null : new String(bytes, start, i - start, StandardCharsets.UTF_8);
                start = i + 1;
            }
        }
    }

    @Override
    public boolean isNull(int column) {
        return cells[column] == null;
    }

    @Override
    public @Nullable String getText(int column, Problems problems, String at) {
        String cell = cells[column];
        Class<?> scalar = columns[column].scalar();
        if (cell == null || scalar == String.class) {
            return cell;
        } else if (scalar == Year.class) {
            // Only a whole number with a fraction, as in 1930.0. Two digits must not become the first century.
            return Scalar.ascii(cell).replaceFirst("[.,]00?$", "");
        } else if (scalar == ZonedDateTime.class || scalar == OffsetTime.class) {
            return dates.iso(cell, column, problems, at);
        }
        return scalar == Enum.class ? cell.replace('\u00a0', ' ') : cell;
    }

    @Override
    public @Nullable Long getLong(int column, Problems problems, String at) {
        Scalar<Long> reader = Integers::toLong;
        String cell = cells[column];
        return cell == null ? null : reader.readAs(cell, numbers.plain(cell, column, problems, at), problems, at);
    }

    @Override
    public @Nullable Double getDouble(int column, Problems problems, String at) {
        Scalar<Double> reader = columns[column].scalar() == Float.class
                ? (text, found, place) -> (double) Floats.toFloat(text, found, place)
                : Floats::toDouble;
        String cell = cells[column];
        return cell == null ? null : reader.readAs(cell, numbers.plain(cell, column, problems, at), problems, at);
    }

    @Override
    public @Nullable BigDecimal getDecimal(int column, Problems problems, String at) {
        Scalar<BigDecimal> reader = Decimals::toBigDecimal;
        String cell = cells[column];
        return cell == null ? null : reader.readAs(cell, numbers.plain(cell, column, problems, at), problems, at);
    }

    @Override
    public @Nullable Boolean getBoolean(int column, Problems problems, String at) {
        Scalar<Boolean> reader = Booleans::toBoolean;
        String cell = cells[column];
        if (cell == null) {
            return null;
        }
        if (cell.equals("true") || cell.equals("false")) {
            return cell.length() == "true".length();
        }
        String word = Scalar.ascii(cell).toLowerCase(Locale.ROOT);
        String plain = switch (word) {
            case "t", "y", "on", "1.0", "wahr", "vrai", "verdadero" -> "true";
            case "f", "n", "off", "0.0", "falsch", "faux", "falso" -> "false";
            default -> word;
        };
        return reader.readAs(cell, plain, problems, at);
    }

    @Override
    public byte @Nullable [] getBytes(int column, Problems problems, String at) {
        String cell = cells[column];
        try {
            return cell == null ? null : Base64.getDecoder().decode(cell.strip());
        } catch (IllegalArgumentException e) {
            return problems.add(at, cell, "is not Base64");
        }
    }

    @Override
    public @Nullable UUID getUuid(int column, Problems problems, String at) {
        return Uuids.toUuid(cells[column], problems, at);
    }

    @Override
    public @Nullable LocalDate getDate(int column, Problems problems, String at) {
        return dates.read(cells[column], column, Dates::toLocalDate, problems, at);
    }

    @Override
    public @Nullable LocalTime getTime(int column, Problems problems, String at) {
        return dates.read(cells[column], column, Dates::toLocalTime, problems, at);
    }

    @Override
    public @Nullable LocalDateTime getDateTime(int column, Problems problems, String at) {
        return dates.read(cells[column], column, Dates::toLocalDateTime, problems, at);
    }

    @Override
    public @Nullable Instant getInstant(int column, Problems problems, String at) {
        return dates.read(cells[column], column, Dates::toInstant, problems, at);
    }

    @Override
    public @Nullable OffsetDateTime getOffsetDateTime(int column, Problems problems, String at) {
        return dates.read(cells[column], column, Dates::toOffsetDateTime, problems, at);
    }
}
