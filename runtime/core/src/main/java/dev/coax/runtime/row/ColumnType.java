package dev.coax.runtime.row;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;

/**
 * The Java type that carries a column's values to and from a binding. It need not be the column's type in the database:
 * the repository converts between the two, and checks that nothing is lost.
 */
public enum ColumnType {
    TEXT(String.class),
    LONG(Long.class),
    DOUBLE(Double.class),
    DECIMAL(BigDecimal.class),
    BOOLEAN(Boolean.class),
    BYTES(byte[].class),
    UUID(java.util.UUID.class),
    DATE(LocalDate.class),
    TIME(LocalTime.class),
    DATE_TIME(LocalDateTime.class),
    INSTANT(Instant.class),
    OFFSET_DATE_TIME(OffsetDateTime.class);

    private final Class<?> javaType;

    ColumnType(Class<?> javaType) {
        this.javaType = javaType;
    }

    /** The class of the values. */
    public Class<?> javaType() {
        return javaType;
    }
}
