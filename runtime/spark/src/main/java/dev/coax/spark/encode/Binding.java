package dev.coax.spark.encode;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;

/** Binds columns that exist to a record. Spark's own binding casts a long to a double, and a timestamp to text. */
public final class Binding {
    private static final List<DataType> WHOLE =
            List.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

    private Binding() {}

    /** The rows as records. */
    public static <T> Dataset<T> of(Dataset<Row> rows, Class<T> type) {
        if (!type.isRecord()) {
            throw new IllegalArgumentException(type.getName() + " is not a record");
        }
        AgnosticEncoder<T> encoder = Encoding.of(type, rows.schema());
        return rows.select(Stream.of(encoder.schema().fields())
                        .map(wanted -> {
                            StructField given = find(rows.schema(), wanted.name(), type.getSimpleName());
                            Column column = functions.col("`" + given.name().replace("`", "``") + "`");
                            return bind(
                                            column,
                                            given.dataType(),
                                            wanted.dataType(),
                                            type.getSimpleName() + "." + wanted.name())
                                    .as(wanted.name());
                        })
                        .toArray(Column[]::new))
                .as(encoder);
    }

    /** The type of the field for a property, if this is a struct that has one. */
    static @Nullable DataType part(@Nullable DataType column, String property) {
        return column instanceof StructType struct
                ? named(struct, property).stream()
                        .findFirst()
                        .map(StructField::dataType)
                        .orElse(null)
                : null;
    }

    static StructType entryOf(MapType map) {
        return new StructType().add("key", map.keyType()).add("value", map.valueType());
    }

    private static List<StructField> named(StructType struct, String property) {
        List<StructField> exact = Stream.of(struct.fields())
                .filter(field -> field.name().equals(property))
                .toList();
        return exact.isEmpty()
                ? Stream.of(struct.fields())
                        .filter(field -> plain(field.name()).equals(plain(property)))
                        .toList()
                : exact;
    }

    private static String plain(String name) {
        return name.replaceAll("[_ -]", "").toLowerCase(Locale.ROOT);
    }

    private static StructField find(StructType struct, String property, String path) {
        List<StructField> found = named(struct, property);
        if (found.size() != 1) {
            throw new IllegalArgumentException(
                    path + "." + property + " has " + (found.isEmpty() ? "no column" : "several columns") + " among "
                            + String.join(", ", struct.fieldNames()));
        }
        return found.getFirst();
    }

    private static Column bind(Column column, DataType given, DataType wanted, String path) {
        if (given instanceof StructType from && wanted instanceof StructType to) {
            Column[] fields = Stream.of(to.fields())
                    .map(field -> {
                        StructField found = find(from, field.name(), path);
                        return bind(
                                        column.getField(found.name()),
                                        found.dataType(),
                                        field.dataType(),
                                        path + "." + field.name())
                                .as(field.name());
                    })
                    .toArray(Column[]::new);
            return functions.when(column.isNotNull(), functions.struct(fields));
        }
        if (given instanceof MapType map && wanted instanceof ArrayType) {

            return bind(functions.map_entries(column), DataTypes.createArrayType(entryOf(map)), wanted, path);
        }
        if (given instanceof ArrayType from && wanted instanceof ArrayType to) {
            Function1<Column, Column> each = element -> bind(element, from.elementType(), to.elementType(), path);
            return functions.transform(column, each);
        }
        boolean widens = (WHOLE.contains(given) && WHOLE.indexOf(given) < WHOLE.indexOf(wanted))
                || given.equals(DataTypes.NullType);
        if (!widens && !given.equals(wanted)) {
            throw new IllegalArgumentException(
                    path + " needs a column of " + wanted.simpleString() + ", not of " + given.simpleString()
                            + "; give the message the column's type, and let its conversion check the values");
        }
        return column.cast(wanted);
    }
}
