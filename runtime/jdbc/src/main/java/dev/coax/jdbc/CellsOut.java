package dev.coax.jdbc;

import dev.coax.runtime.row.RowWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gathers the values of a row from a binding. */
final class CellsOut implements RowWriter {
    private final @Nullable Object[] cells;

    CellsOut(@Nullable Object[] cells) {
        this.cells = cells;
    }

    @Override
    public void setText(int column, @Nullable String value) {
        cells[column] = value;
    }

    @Override
    public void setLong(int column, @Nullable Long value) {
        cells[column] = value;
    }

    @Override
    public void setDouble(int column, @Nullable Double value) {
        cells[column] = value;
    }

    @Override
    public void setDecimal(int column, @Nullable BigDecimal value) {
        cells[column] = value;
    }

    @Override
    public void setBoolean(int column, @Nullable Boolean value) {
        cells[column] = value;
    }

    @Override
    public void setBytes(int column, byte @Nullable [] value) {
        cells[column] = value;
    }

    @Override
    public void setUuid(int column, @Nullable UUID value) {
        cells[column] = value;
    }

    @Override
    public void setDate(int column, @Nullable LocalDate value) {
        cells[column] = value;
    }

    @Override
    public void setTime(int column, @Nullable LocalTime value) {
        cells[column] = value;
    }

    @Override
    public void setDateTime(int column, @Nullable LocalDateTime value) {
        cells[column] = value;
    }

    @Override
    public void setInstant(int column, @Nullable Instant value) {
        cells[column] = value;
    }

    @Override
    public void setOffsetDateTime(int column, @Nullable OffsetDateTime value) {
        cells[column] = value;
    }
}
