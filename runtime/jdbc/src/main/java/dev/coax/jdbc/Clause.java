package dev.coax.jdbc;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** SQL, with the values of its parameters. */
record Clause(String sql, List<Value> values) {
    /** What {@link Fit} gave for a column. */
    record Value(@Nullable Object cell, SqlColumn column) {}

    static Clause of(String sql) {
        return new Clause(sql, List.of());
    }

    Clause then(String more) {
        return new Clause(sql + more, values);
    }

    Clause then(Clause more) {
        List<Value> all = new ArrayList<>(values);
        all.addAll(more.values);
        return new Clause(sql + more.sql, all);
    }

    /** The statement, ready to run. */
    PreparedStatement bound(Statements statements) throws SQLException {
        PreparedStatement statement = statements.prepare(sql);
        int index = 0;
        for (Value value : values) {
            Parameters.bind(statement, ++index, value.cell(), value.column().storage());
        }
        return statement;
    }
}
