package dev.coax.spark.encode;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.TransformingEncoder;
import org.apache.spark.sql.catalyst.encoders.Codec;
import org.apache.spark.sql.types.Metadata;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/**
 * How values are stored: as rows, lists and the scalars of Spark, for which it has this encoder. Spark's encoder for classes
 * would let a constructor change a value unseen, and show what it throws.
 */
record Storage(AgnosticEncoder<?> stored, Way there, Way back)
        implements Codec<@Nullable Object, @Nullable Object>, Function0<Codec<? super Object, Object>> {
    /** One direction, for any value or null. */
    interface Way extends Serializable {
        @Nullable
        Object apply(@Nullable Object value);
    }

    /** One direction, for the values of a type. */
    interface Step<A, B> extends Serializable {
        B apply(A value);
    }

    /** Reads one part of a value. */
    interface Getter<I> extends Serializable {
        @Nullable
        Object get(I value, int part);
    }

    /** The values that Spark stores as they are. */
    static Storage of(Encoder<?> encoder) {
        return new Storage(AgnosticEncoders.agnosticEncoderFor(encoder), value -> value, value -> value);
    }

    /** Values that have parts, as a struct. */
    @SuppressWarnings("unchecked") // The getter is given only what is stored here.
    static <I> Storage struct(
            List<String> names, List<Storage> columns, Getter<I> getter, Step<@Nullable Object[], I> maker) {
        Storage[] each = columns.toArray(Storage[]::new);
        List<AgnosticEncoders.EncoderField> fields = IntStream.range(0, each.length)
                .mapToObj(i -> new AgnosticEncoders.EncoderField(
                        names.get(i),
                        each[i].stored,
                        each[i].stored.nullable(),
                        Metadata.empty(),
                        Option.empty(),
                        Option.empty()))
                .toList();
        return of(new AgnosticEncoders.RowEncoder(
                        CollectionConverters.asScala(fields).toSeq()))
                .<I, Row>holding(value -> new LazyRow(value, (Getter<Object>) getter, each), row -> {
                    @Nullable Object[] values = new Object[each.length];
                    for (int i = 0; i < values.length; i++) {
                        values[i] = each[i].decode(row.get(i));
                    }
                    return maker.apply(values);
                });
    }

    /** Lists of these values, as an array. */
    Storage list() {
        return of(new AgnosticEncoders.IterableEncoder<>(ClassTag.apply(List.class), stored, true, false))
                .<List<?>, List<?>>holding(values -> each(values, there), cells -> each(cells, back));
    }

    private static List<?> each(List<?> all, Way step) {
        List<@Nullable Object> mapped = new ArrayList<>(all);
        mapped.replaceAll(step::apply);
        return mapped;
    }

    /** These values in an {@code Optional}, which is empty for null. */
    Storage optional() {
        return new Storage(
                stored,
                value -> encode(value == null ? null : ((Optional<?>) value).orElse(null)),
                cell -> Optional.ofNullable(decode(cell)));
    }

    /** Values of another type, which are stored as these are. Null stays null. */
    @SuppressWarnings("unchecked") // Storage is derived by reflection, so its types are known only as classes.
    <I, O> Storage holding(Step<I, O> to, Step<O, I> from) {
        return new Storage(
                stored,
                value -> value == null ? null : encode(to.apply((I) value)),
                cell -> cell == null ? null : from.apply((O) Objects.requireNonNull(decode(cell))));
    }

    /** The encoder of a data set of these values. */
    @SuppressWarnings("unchecked") // As above.
    <T> AgnosticEncoder<T> encoder(Class<? super T> type) {
        return (AgnosticEncoder<T>)
                new TransformingEncoder<>(ClassTag.<Object>apply(type), (AgnosticEncoder<Object>) stored, this, true);
    }

    @Override
    public Codec<Object, Object> apply() {
        return this;
    }

    @Override
    public @Nullable Object encode(@Nullable Object value) {
        return there.apply(value);
    }

    @Override
    public @Nullable Object decode(@Nullable Object cell) {
        return back.apply(cell);
    }

    // Spark prints it in each plan, and a derived one lists every column many times over.
    @Override
    public String toString() {
        return "coax";
    }
}
