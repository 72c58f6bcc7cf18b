package dev.coax.spark.encode;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Metadata;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** Derives Spark's encoder for a type: columns for records, collections and scalars, and packed bytes for all else. */
public final class Encoding {
    /** The records that are being derived. One that holds itself has no end as columns. */
    private final Set<Class<?>> open = new HashSet<>();

    private Encoding() {}

    /** The encoder for a type, which reads these columns if there are any yet. */
    @SuppressWarnings("unchecked") // It is derived from this very class.
    public static <T> AgnosticEncoder<T> of(Class<T> type, @Nullable DataType columns) {
        return (AgnosticEncoder<T>) new Encoding().derive(type, columns, type.getSimpleName());
    }

    /** The encoder for a table's rows, as lists. Were they rows, Spark would hand them on as they are, with no schema. */
    public static AgnosticEncoder<List<@Nullable Object>> ofCells(
            String table, List<Map.Entry<String, Class<?>>> columns) {
        return Mapped.<List<@Nullable Object>, Row>as(
                List.class,
                new AgnosticEncoders.RowEncoder(sequence(columns.stream()
                        .map(column -> field(
                                column.getKey(),
                                new Encoding().derive(column.getValue(), null, table + "." + column.getKey())))
                        .toList())),
                cells -> RowFactory.create(cells.toArray()),
                row -> CollectionConverters.asJava(row.toSeq()));
    }

    private AgnosticEncoder<?> derive(Type type, @Nullable DataType column, String path) {
        Class<?> raw = rawOf(type);
        if (!raw.isPrimitive() && !Modifier.isPublic(raw.getModifiers())) {
            throw new IllegalArgumentException(
                    path + ": " + raw.getName() + " must be public, since Spark generates code that uses it");
        }
        AgnosticEncoder<?> found = Scalars.of(raw, column, path);
        if (found == null && type instanceof ParameterizedType generic) {
            found = container(raw, generic.getActualTypeArguments(), column, path);
        }
        if (found == null && raw.isRecord() && hasColumns(raw) && open.add(raw)) {
            found = record(raw, column, path);
            open.remove(raw);
        }
        return found != null ? found : packed(raw);
    }

    // Spark has no type for a char, nor a struct with no fields in most formats.
    private static boolean hasColumns(Class<?> record) {
        return record.getRecordComponents().length > 0
                && Stream.of(record.getRecordComponents()).noneMatch(component -> component.getType() == char.class);
    }

    private static Class<?> rawOf(Type type) {
        return switch (type) {
            case Class<?> plain -> plain;
            case ParameterizedType generic -> rawOf(generic.getRawType());
            case WildcardType wildcard -> rawOf(wildcard.getUpperBounds()[0]);
            case TypeVariable<?> variable -> rawOf(variable.getBounds()[0]);
            default ->
                rawOf(((GenericArrayType) type).getGenericComponentType()).arrayType();
        };
    }

    private static <T> AgnosticEncoder<T> packed(Class<T> type) {
        return Mapped.<T, byte[]>as(
                type, Scalars.own(Encoders.BINARY()), value -> Packing.PACKER.pack(value), Packing.PACKER::read);
    }

    private AgnosticEncoder<?> record(Class<?> type, @Nullable DataType column, String path) {
        return struct(
                type,
                Stream.of(type.getRecordComponents())
                        .map(component -> field(
                                component.getName(),
                                derive(
                                        component.getGenericType(),
                                        Binding.part(column, component.getName()),
                                        path + "." + component.getName())))
                        .toList());
    }

    // Spark's own sets and maps come back in another order, which a conversion to a list would show.
    private @Nullable AgnosticEncoder<?> container(
            Class<?> raw, Type[] arguments, @Nullable DataType column, String path) {
        DataType element = column instanceof ArrayType array ? array.elementType() : null;
        if (raw == Optional.class) {
            return Mapped.<Optional<Object>, Option<Object>>as(
                    Optional.class,
                    new AgnosticEncoders.OptionEncoder<>(derive(arguments[0], column, path)),
                    value -> Option.apply(value.orElse(null)),
                    stored -> stored.isEmpty() ? Optional.empty() : Optional.of(stored.get()));
        }
        if (raw == List.class) {
            return list(derive(arguments[0], element, path));
        }
        if (raw == Set.class) {
            return Mapped.<Set<Object>, List<Object>>as(
                    Set.class,
                    list(derive(arguments[0], element, path)),
                    ArrayList::new,
                    stored -> distinct(stored, path));
        }
        if (raw == Map.class) {
            return Mapped.<Map<Object, Object>, List<Entry<Object, Object>>>as(
                    Map.class,
                    list(struct(
                            Entry.class,
                            List.of(
                                    field("key", derive(arguments[0], null, path)),
                                    field("value", derive(arguments[1], null, path))))),
                    map -> map.entrySet().stream()
                            .map(entry -> new Entry<>(entry.getKey(), entry.getValue()))
                            .toList(),
                    entries -> mapOf(entries, path));
        }
        return null;
    }

    private static Set<Object> distinct(List<Object> elements, String path) {
        Set<Object> set = new LinkedHashSet<>(elements);
        requireAll(set.size(), elements, path);
        return set;
    }

    private static Map<Object, Object> mapOf(List<Entry<Object, Object>> entries, String path) {
        Map<Object, Object> map = new LinkedHashMap<>();
        entries.forEach(entry -> map.put(entry.key(), entry.value()));
        requireAll(map.size(), entries, path);
        return map;
    }

    private static void requireAll(int kept, List<?> given, String path) {
        if (kept < given.size()) {
            throw new CoercionException(List.of(new Problem(path, null, "has an element or key more than once")));
        }
    }

    private static AgnosticEncoder<?> list(AgnosticEncoder<?> element) {
        return new AgnosticEncoders.IterableEncoder<>(ClassTag.apply(List.class), element, true, false);
    }

    static AgnosticEncoders.EncoderField field(String name, AgnosticEncoder<?> encoder) {
        return new AgnosticEncoders.EncoderField(
                name, encoder, encoder.nullable(), Metadata.empty(), Option.empty(), Option.empty());
    }

    static <T> AgnosticEncoder<T> struct(Class<T> type, List<AgnosticEncoders.EncoderField> fields) {
        return new AgnosticEncoders.ProductEncoder<>(ClassTag.apply(type), sequence(fields), Option.empty());
    }

    private static <T> Seq<T> sequence(List<T> elements) {
        return CollectionConverters.asScala(elements).toSeq();
    }
}
