package dev.coax.jdbc;

import dev.coax.runtime.convert.Problems;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conditions that pick the rows to update or delete. Like a lookup, they find every spelling of a value. */
final class Conditions {
    private static final Clause NO_ROW = Clause.of("1 = 0");

    private final Session session;
    private final Mapping<?> mapping;
    private final Selector<?> selector;
    private final List<String> references;

    Conditions(Session session, Mapping<?> mapping, Selector<?> selector, SqlTable table) {
        this.session = session;
        this.mapping = mapping;
        this.selector = selector;
        references = mapping.columns().stream()
                .map(column -> column.storage().comparable(table.sql() + '.' + session.quote(column.name())))
                .toList();
    }

    Clause withId(String id) {
        int[] key = mapping.requireKey();
        return holding(key, selector.spellings(key).of(id));
    }

    /** The rows that equal this one. A part of its key that is absent matches any. */
    Clause equalTo(@Nullable Object[] row) {
        Clause all = Clause.of("1 = 1");
        for (int i = 0; i < row.length; i++) {
            Object cell = row[i];
            if (cell != null) {
                int[] column = {i};
                String text = mapping.join(row, column, new Problems());
                List<List<Object>> forms = new ArrayList<>(List.of(List.of(cell)));
                if (text != null) {
                    forms.addAll(selector.spellings(column).of(text));
                }
                all = all.then(" AND ")
                        .then(holding(column, forms.stream().distinct().toList()));
            } else if (!mapping.isKey(i)) {
                all = all.then(" AND " + references.get(i) + " IS NULL");
            }
        }
        return all.sql().contains(" AND ") ? all : NO_ROW;
    }

    private Clause holding(int[] indexes, List<List<Object>> keys) {
        if (keys.isEmpty()) {
            return NO_ROW;
        }
        List<String> columns = new ArrayList<>();
        for (int index : indexes) {
            columns.add(references.get(index));
        }
        List<Clause.Value> values = new ArrayList<>();
        for (List<Object> key : keys) {
            for (int part = 0; part < indexes.length; part++) {
                values.add(new Clause.Value(key.get(part), mapping.columns().get(indexes[part])));
            }
        }
        return new Clause(Lookup.condition(session.dialect(), columns, keys.size()), values);
    }
}
