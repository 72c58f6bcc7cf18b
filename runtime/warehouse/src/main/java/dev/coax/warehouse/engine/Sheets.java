package dev.coax.warehouse.engine;

import dev.coax.runtime.row.ColumnType;
import dev.coax.warehouse.Dropped;
import dev.coax.warehouse.SqlDialect;
import dev.coax.warehouse.sql.Export;
import dev.coax.warehouse.sql.SqlView;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of a store's entities, or of its target. */
record Sheets(Store store, boolean isTarget) implements Contents {
    private static final String PROVENANCE = "provenance";

    @Override
    public List<Sheet> sheets(boolean withProvenance) {
        Stream<Sheet> own = isTarget
                ? store.views().stream().map(view -> withProvenance ? traced(view) : view.sheet())
                : store.shelves.stream().flatMap(Sheets::sheetsOf);
        return Stream.concat(own, withProvenance ? Stream.of(origins()) : Stream.empty())
                .toList();
    }

    @Override
    public List<Dropped> dropped() {
        return isTarget ? store.dropped() : List.of();
    }

    @Override
    public Optional<Function<SqlDialect, Export>> views() {
        return isTarget ? Optional.empty() : Optional.of(this::export);
    }

    Export export(SqlDialect dialect) {
        List<SqlView> views = store.views().stream()
                .map(each -> new SqlView(each.view.name, traced(each), each.view.noting, each.view.select))
                .toList();
        return new Export(dialect, store, views);
    }

    private static Stream<Sheet> sheetsOf(Shelf shelf) {
        Columns<Stored> columns = shelf.kind.columns();
        return Stream.concat(
                Stream.of(columns.of(shelf.listed(), shelf::stored)),
                columns.children(columns.keys().of(shelf.listed(), shelf::stored), shelf::stored));
    }

    private Sheet traced(Filled<?> view) {
        Sheet plain = view.sheet();
        List<@Nullable Object[]> rows = view.all();
        return plain.and(List.of(new Sheet.Field(PROVENANCE, ColumnType.TEXT, false, true, false)), index ->
                new Object[] {Trace.text(store, rows.get(index)[1])});
    }

    /** A row for each record of each entity. */
    private Sheet origins() {
        Ints kinds = new Ints();
        Ints numbers = new Ints();
        Ints records = new Ints();
        for (Shelf shelf : store.shelves) {
            for (int place = 1; place <= shelf.listed(); place++) {
                int group = shelf.groupOf(place);
                int last = -1;
                for (int record : shelf.members.of(group).toArray()) {
                    if (shelf.pile.messages.get(record) != last) {
                        kinds.add(shelf.kind.index);
                        numbers.add(shelf.numberOf(group));
                        records.add(record);
                    }
                    last = shelf.pile.messages.get(record);
                }
            }
        }
        IntFunction<Shelf> shelf = index -> store.shelves.get(kinds.get(index));
        return new Columns<Integer>("origin")
                .add("entity_type", ColumnType.TEXT, index -> shelf.apply(index).kind.name)
                .required()
                .add("entity", ColumnType.LONG, index -> (long) numbers.get(index))
                .required()
                .add(
                        "source",
                        ColumnType.TEXT,
                        index -> store.origin(shelf.apply(index), records.get(index))
                                .source())
                .required()
                .add(
                        "place",
                        ColumnType.TEXT,
                        index -> store.origin(shelf.apply(index), records.get(index))
                                .place())
                .required()
                .of(records.size(), index -> index);
    }
}
