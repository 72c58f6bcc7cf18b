package dev.coax.processor.model.plan;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a message is read from a row and written to one.
 *
 * @param whyReadOnly what keeps it from being written, if anything does
 */
public record RowPlan(
        Name message,
        Scope scope,
        String table,
        Creation creation,
        List<Column> columns,
        @Nullable String whyReadOnly) {
    public Stream<Pair> pairs() {
        return columns.stream().flatMap(Column::flows).flatMap(Flow::pairs);
    }

    /** This plan without its ways back. */
    public RowPlan readOnly(String why) {
        List<Column> read = columns.stream()
                .map(c -> new Column(c.slot, c.getter, c.name, c.carrier, c.scalar, c.reading, List.of()))
                .toList();
        return new RowPlan(message, scope, table, creation, read, why);
    }

    /** The types in which a cell's values reach a binding. */
    @SuppressWarnings("ImmutableEnumChecker") // Types are immutable.
    public enum Carrier {
        TEXT(Type.STRING),
        LONG(Type.declared(Long.class)),
        DOUBLE(Type.declared(Double.class)),
        DECIMAL(Type.declared(java.math.BigDecimal.class)),
        BOOLEAN(Type.declared(Boolean.class)),
        BYTES(new Type.Array(Type.Primitive.BYTE, Nullness.UNSPECIFIED)),
        UUID(Type.declared(java.util.UUID.class)),
        DATE(Type.declared(java.time.LocalDate.class)),
        TIME(Type.declared(java.time.LocalTime.class)),
        DATE_TIME(Type.declared(java.time.LocalDateTime.class)),
        INSTANT(Type.declared(java.time.Instant.class)),
        OFFSET_DATE_TIME(Type.declared(java.time.OffsetDateTime.class));

        private final Type type;

        Carrier(Type type) {
            this.type = type;
        }

        public Type type() {
            return type;
        }
    }

    /**
     * One column.
     *
     * @param scalar the type that the property is made from: the carrier, another scalar, or {@code Enum}
     * @param reading the flows from the carrier to the property, in order
     * @param writing the flows back; none for a row that can only be read
     */
    public record Column(
            Property slot,
            Property getter,
            String name,
            Carrier carrier,
            Type scalar,
            List<Flow> reading,
            List<Flow> writing) {
        public Stream<Flow> flows() {
            return Stream.concat(reading.stream(), writing.stream());
        }
    }
}
