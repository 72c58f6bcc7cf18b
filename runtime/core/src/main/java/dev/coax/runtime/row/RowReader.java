package dev.coax.runtime.row;

import dev.coax.runtime.convert.Problems;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The current row, by index into the {@link RowLayout}.
 *
 * <p>A getter returns {@code null} for an absent value, and after recording at {@code at} that the cell does not hold exactly a
 * value of the getter's type.
 */
public interface RowReader {
    /** Whether the cell holds no value, which tells an absent one from an unreadable one. */
    boolean isNull(int column);

    @Nullable
    String getText(int column, Problems problems, String at);

    @Nullable
    Long getLong(int column, Problems problems, String at);

    @Nullable
    Double getDouble(int column, Problems problems, String at);

    @Nullable
    BigDecimal getDecimal(int column, Problems problems, String at);

    @Nullable
    Boolean getBoolean(int column, Problems problems, String at);

    byte @Nullable [] getBytes(int column, Problems problems, String at);

    @Nullable
    UUID getUuid(int column, Problems problems, String at);

    @Nullable
    LocalDate getDate(int column, Problems problems, String at);

    @Nullable
    LocalTime getTime(int column, Problems problems, String at);

    @Nullable
    LocalDateTime getDateTime(int column, Problems problems, String at);

    @Nullable
    Instant getInstant(int column, Problems problems, String at);

    @Nullable
    OffsetDateTime getOffsetDateTime(int column, Problems problems, String at);
}
