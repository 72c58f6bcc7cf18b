package dev.coax.runtime.row;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The row being written, by index into the {@link RowLayout}.
 *
 * <p>{@code null} is an absent value; in a table's key it leaves the value to the database. The repository checks
 * that the column can hold each value exactly.
 */
public interface RowWriter {
    void setText(int column, @Nullable String value);

    void setLong(int column, @Nullable Long value);

    void setDouble(int column, @Nullable Double value);

    void setDecimal(int column, @Nullable BigDecimal value);

    void setBoolean(int column, @Nullable Boolean value);

    void setBytes(int column, byte @Nullable [] value);

    void setUuid(int column, @Nullable UUID value);

    void setDate(int column, @Nullable LocalDate value);

    void setTime(int column, @Nullable LocalTime value);

    void setDateTime(int column, @Nullable LocalDateTime value);

    void setInstant(int column, @Nullable Instant value);

    void setOffsetDateTime(int column, @Nullable OffsetDateTime value);
}
