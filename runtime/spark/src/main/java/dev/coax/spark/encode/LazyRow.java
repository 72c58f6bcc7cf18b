package dev.coax.spark.encode;

import java.util.Optional;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** A value as a row, whose cells are made when they are read. Spark's generated code asks for the whole row anew for each cell. */
final class LazyRow implements Row {
    private static final long serialVersionUID = 1L;

    private final transient Object value;
    private final Storage.Getter<Object> getter;
    private final Storage[] columns;

    LazyRow(Object value, Storage.Getter<Object> getter, Storage[] columns) {
        this.value = value;
        this.getter = getter;
        this.columns = columns;
    }

    @Override
    public int length() {
        return columns.length;
    }

    @Override
    public @Nullable Object get(int column) {
        return columns[column].encode(getter.get(value, column));
    }

    @Override
    public boolean isNullAt(int column) {
        Object part = getter.get(value, column);
        return part == null || (part instanceof Optional<?> optional && optional.isEmpty() && get(column) == null);
    }

    @Override
    public Row copy() {
        return this;
    }
}
