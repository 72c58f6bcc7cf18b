package dev.coax.jdbc;

import dev.coax.runtime.convert.Problems;
import dev.coax.runtime.row.ColumnType;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds values to statements. */
final class Parameters {

    private Parameters() {}

    /** The parameters of a user's query, in forms that the driver takes without a guess or the JVM's zone. */
    static List<@Nullable Object> of(Dialect dialect, @Nullable Object[] given) {
        Problems problems = new Problems();
        List<@Nullable Object> parameters = new ArrayList<>();
        for (Object value : given) {
            String at = "parameter " + (parameters.size() + 1);
            parameters.add(value == null ? null : of(dialect, value, problems, at));
        }
        return problems.orThrow(parameters);
    }

    private static @Nullable Object of(Dialect dialect, Object given, Problems problems, String at) {
        Object value = CellReader.widened(given instanceof Float ? Cells.attempt(given, ColumnType.DOUBLE) : given);
        if (value == null || !Cells.isCarrier(value)) {
            throw new IllegalArgumentException(
                    "A query cannot take a " + given.getClass().getName() + " as " + at);
        }
        if (dialect == Dialect.SQLITE) {
            return new Fit(value instanceof BigDecimal ? Storage.SQLITE_NUMERIC : Storage.SQLITE_UNTYPED, at)
                    .apply(value, problems);
        }
        if (value instanceof String) {
            return new Fit(new Storage(dialect, Storage.Kind.TEXT, "text", 0, 0), at).apply(value, problems);
        }
        return value instanceof Instant ? Cells.convert(value, ColumnType.OFFSET_DATE_TIME, problems, at) : given;
    }

    static void requireCount(String query, int expected, List<@Nullable Object> given) {
        if (expected != given.size()) {
            throw new IllegalArgumentException(
                    query + " takes " + expected + " parameters, but was given " + given.size());
        }
    }

    static void bind(PreparedStatement statement, List<? extends @Nullable Object> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            statement.setObject(i + 1, values.get(i));
        }
    }

    /** Binds what {@link Fit} gave for a column. */
    static void bind(PreparedStatement statement, int index, @Nullable Object value, Storage storage)
            throws SQLException {
        if (value == null) {
            statement.setNull(index, storage.kind().sqlType);
        } else if (value instanceof Long number) {
            statement.setLong(index, number);
        } else if (storage.kind() == Storage.Kind.PARSED_TEXT && storage.dialect() == Dialect.POSTGRESQL) {
            // As VARCHAR it would need a cast.
            statement.setObject(index, value, Types.OTHER);
        } else {
            statement.setObject(index, value);
        }
    }
}
