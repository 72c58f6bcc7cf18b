package dev.coax.spark.encode;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.jspecify.annotations.Nullable;

/** Derives Spark's encoder for a type: columns for records, collections and scalars, and packed bytes for all else. */
public final class Encoding {
    /** The records that are being derived. One that holds itself has no end as columns. */
    private final Set<Class<?>> open = new HashSet<>();

    /** Whether the columns were there before, so that their values have not been through the constructors. */
    private final boolean isGiven;

    private Encoding(boolean isGiven) {
        this.isGiven = isGiven;
    }

    /** The encoder for a type, which reads these columns if there are any yet. */
    @SuppressWarnings("unchecked") // It is derived from this very class.
    public static <T> AgnosticEncoder<T> of(Class<T> type, @Nullable DataType columns) {
        Storage storage = new Encoding(columns != null).derive(type, columns, type.getSimpleName());
        return type.isPrimitive() ? (AgnosticEncoder<T>) storage.stored() : storage.encoder(type);
    }

    /** The encoder for a table's rows, as lists. Were they rows, Spark would hand them on as they are, with no schema. */
    public static AgnosticEncoder<List<@Nullable Object>> ofCells(
            String table, List<Map.Entry<String, Class<?>>> columns) {
        return Storage.<List<@Nullable Object>>struct(
                        columns.stream().map(Map.Entry::getKey).toList(),
                        columns.stream()
                                .map(column -> new Encoding(false)
                                        .derive(column.getValue(), null, table + "." + column.getKey()))
                                .toList(),
                        List::get,
                        Arrays::asList)
                .encoder(List.class);
    }

    private Storage derive(Type type, @Nullable DataType column, String path) {
        Class<?> raw = rawOf(type);
        if (!raw.isPrimitive() && !Modifier.isPublic(raw.getModifiers())) {
            throw new IllegalArgumentException(
                    path + ": " + raw.getName() + " must be public, since Spark generates code that uses it");
        }
        Storage found = Scalars.of(raw, column, path);
        if (found == null && type instanceof ParameterizedType generic) {
            found = container(raw, generic.getActualTypeArguments(), column, path);
        }
        if (found == null && raw.isRecord() && hasColumns(raw) && open.add(raw)) {
            found = record(raw, column, path);
            open.remove(raw);
        }
        return found != null
                ? found
                : Storage.of(Encoders.BINARY())
                        .<Object, byte[]>holding(value -> Packing.PACKER.pack(value), Packing.PACKER::unpack);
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

    private Storage record(Class<?> type, @Nullable DataType column, String path) {
        List<RecordComponent> components = List.of(type.getRecordComponents());
        return Storage.<Object>struct(
                components.stream().map(RecordComponent::getName).toList(),
                components.stream()
                        .map(each -> derive(
                                each.getGenericType(),
                                Binding.part(column, each.getName()),
                                path + "." + each.getName()))
                        .toList(),
                (record, part) -> RecordType.of(type).get(record, part),
                isGiven
                        ? cells -> RecordType.of(type).makeFirst(cells)
                        : cells -> RecordType.of(type).remake(cells));
    }

    // Spark's own sets and maps come back in another order, which a conversion to a list would show.
    private @Nullable Storage container(Class<?> raw, Type[] arguments, @Nullable DataType column, String path) {
        DataType element = column instanceof ArrayType array ? array.elementType() : null;
        if (raw == Optional.class && rawOf(arguments[0]) != Optional.class) {
            return derive(arguments[0], column, path).optional();
        }
        if (raw == List.class) {
            return derive(arguments[0], element, path).list();
        }
        if (raw == Set.class) {
            return derive(arguments[0], element, path)
                    .list()
                    .<Set<Object>, List<Object>>holding(ArrayList::new, stored -> distinct(stored, path));
        }
        if (raw == Map.class) {
            DataType entry = column instanceof MapType map ? Binding.entryOf(map) : element;
            return Storage.<Map.Entry<?, ?>>struct(
                            List.of("key", "value"),
                            List.of(
                                    derive(arguments[0], Binding.part(entry, "key"), path),
                                    derive(arguments[1], Binding.part(entry, "value"), path)),
                            (pair, part) -> part == 0 ? pair.getKey() : pair.getValue(),
                            cells -> new AbstractMap.SimpleEntry<>(cells[0], cells[1]))
                    .list()
                    .<Map<?, ?>, List<Map.Entry<?, ?>>>holding(
                            map -> new ArrayList<>(map.entrySet()), entries -> mapOf(entries, path));
        }
        return null;
    }

    private static Set<Object> distinct(List<Object> elements, String path) {
        Set<Object> set = new LinkedHashSet<>(elements);
        requireAll(set.size(), elements, path);
        return set;
    }

    private static Map<Object, Object> mapOf(List<Map.Entry<?, ?>> entries, String path) {
        Map<Object, Object> map = new LinkedHashMap<>();
        entries.forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        requireAll(map.size(), entries, path);
        return map;
    }

    private static void requireAll(int kept, List<?> given, String path) {
        if (kept < given.size()) {
            throw new CoercionException(List.of(new Problem(path, null, "has an element or key more than once")));
        }
    }
}
