package dev.coax.csv;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.Column;
import dev.coax.runtime.row.RowBinding;
import dev.coax.runtime.row.RowWriter;
import dev.coax.runtime.scalar.Booleans;
import dev.coax.runtime.scalar.Dates;
import dev.coax.runtime.scalar.Decimals;
import dev.coax.runtime.scalar.Floats;
import dev.coax.runtime.scalar.Integers;
import dev.coax.runtime.scalar.Uuids;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;
import java.util.Base64;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The row being written, as a binding sees it. It keeps the text of each value, or records why it has none. */
final class CellsOut implements RowWriter {
    /** No number this short is past the runtime's limit on digits. */
    private static final int SHORT_NUMBER = 100;

    private final Column[] columns;
    private final Charset charset;
    private final CellsIn file;
    private final @Nullable String[] cells;
    private Problems problems = new Problems();

    /** Spells numbers and dates as those that {@code file} has read. */
    CellsOut(Schema<?> schema, CellsIn file) {
        this.columns = schema.columns;
        this.charset = schema.options.charset;
        this.file = file;
        cells = new String[columns.length];
    }

    /** The cells of a message, in the order of its columns. They last until the next call. */
    <T> @Nullable String[] of(T message, RowBinding<T> binding, Problems problems) {
        this.problems = problems;
        binding.write(message, this, problems);
        return cells;
    }

    @Override
    public void setText(int column, @Nullable String value) {
        if (value != null && !canEncode(value, charset)) {
            problems.add(columns[column].property(), value, "has a character that " + charset.name() + " cannot hold");
        }
        cells[column] = value == null ? null : Formulas.guard(value);
    }

    // Some encoders put a similar character in place of one that they lack, so only reading back tells.
    static boolean canEncode(String text, Charset charset) {
        boolean isDoubtful = !charset.equals(StandardCharsets.UTF_8);
        for (int i = 0; i < text.length() && !isDoubtful; i++) {
            isDoubtful = Character.isSurrogate(text.charAt(i));
        }
        return !isDoubtful || new String(text.getBytes(charset), charset).equals(text);
    }

    @Override
    public void setLong(int column, @Nullable Long value) {
        cells[column] = value == null ? null : Integers.toText(value);
    }

    @Override
    public void setDouble(int column, @Nullable Double value) {
        if (value == null) {
            cells[column] = null;
        } else if (!Double.isFinite(value)) {
            cells[column] = problems.add(columns[column].property(), value, "is not a finite number");
        } else {
            boolean isFloat = columns[column].scalar() == Float.class;
            cells[column] =
                    file.numbers.spell(isFloat ? Floats.toText(value.floatValue()) : Floats.toText(value), column);
        }
    }

    @Override
    public void setDecimal(int column, @Nullable BigDecimal value) {
        if (value == null) {
            cells[column] = null;
            return;
        }
        // Only an exponent keeps a negative scale.
        String text = value.scale() < 0 ? value.toString() : Objects.requireNonNull(Decimals.toText(value));
        if (text.length() > SHORT_NUMBER || text.indexOf('E') >= 0) {
            Decimals.toBigDecimal(text, problems, columns[column].property());
        }
        cells[column] = file.numbers.spell(text, column);
    }

    @Override
    public void setBoolean(int column, @Nullable Boolean value) {
        cells[column] = value == null ? null : Booleans.toText(value);
    }

    @Override
    public void setBytes(int column, byte @Nullable [] value) {
        setText(column, value == null ? null : Base64.getEncoder().encodeToString(value));
    }

    @Override
    public void setUuid(int column, @Nullable UUID value) {
        cells[column] = Uuids.toText(value);
    }

    @Override
    public void setDate(int column, @Nullable LocalDate value) {
        setTemporal(column, value, Dates.toText(value), Dates::toLocalDate);
    }

    @Override
    public void setTime(int column, @Nullable LocalTime value) {
        setTemporal(column, value, Dates.toText(value), Dates::toLocalTime);
    }

    @Override
    public void setDateTime(int column, @Nullable LocalDateTime value) {
        setTemporal(column, value, Dates.toText(value), Dates::toLocalDateTime);
    }

    @Override
    public void setInstant(int column, @Nullable Instant value) {
        setTemporal(column, value, Dates.toText(value), Dates::toInstant);
    }

    @Override
    public void setOffsetDateTime(int column, @Nullable OffsetDateTime value) {
        setTemporal(column, value, Dates.toText(value), Dates::toOffsetDateTime);
    }

    private <V extends Temporal> void setTemporal(
            int column, @Nullable V value, @Nullable String iso, Scalar<V> reader) {
        String text = value == null || iso == null ? null : file.dates.spell(value, iso, column, reader, problems);
        // A year past 9999 or before 0 starts with a sign, and the farthest instants are in no year that can be read.
        if (text != null && (text.charAt(0) < '0' || text.charAt(0) > '9')) {
            file.dates.read(text, column, reader, problems, columns[column].property());
            setText(column, text);
        } else {
            cells[column] = text;
        }
    }
}
