package dev.coax.warehouse.engine;

import dev.coax.runtime.ReadRepository;
import dev.coax.warehouse.Conflict;
import dev.coax.warehouse.Dropped;
import dev.coax.warehouse.Entity;
import dev.coax.warehouse.Merged;
import dev.coax.warehouse.Origin;
import dev.coax.warehouse.RoundTrip;
import dev.coax.warehouse.SqlDialect;
import dev.coax.warehouse.Tables;
import dev.coax.warehouse.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A merged warehouse. */
public final class Store implements Merged, Shelves {
    final Schema schema;
    final List<Shelf> shelves;
    private final Places places;
    private final List<Filled<?>> views = new ArrayList<>();
    private @Nullable List<Conflict> settled;

    Store(Schema schema, List<Shelf> shelves, Places places) {
        this.schema = schema;
        this.shelves = shelves;
        this.places = places;
        schema.views.forEach(view -> views.add(new Filled<>(this, view)));
    }

    Shelf shelf(String kind) {
        return shelves.get(schema.kind(kind).index);
    }

    Entity entity(Shelf shelf, int group) {
        return new Individual(this, shelf, group);
    }

    /** The entities with these numbers. */
    List<Entity> entities(Shelf shelf, int[] numbers) {
        return Lists.of(numbers.length, index -> entity(shelf, shelf.groupOf(numbers[index])));
    }

    Origin origin(Shelf shelf, int record) {
        return places.of(shelf.pile.messages.get(record));
    }

    List<Filled<?>> views() {
        return views;
    }

    @Override
    public ReadRepository<Stored> table(String kind) {
        Shelf shelf = shelf(kind);
        return () -> IntStream.range(0, shelf.size()).mapToObj(shelf::stored);
    }

    /** The view of the target that this method gives. */
    @SuppressWarnings("unchecked") // The generated method asks for its own view.
    public <T> Target<T> view(String name) {
        return (Target<T>) views.stream()
                .filter(each -> each.view.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public List<Entity> entities(Class<?> type) {
        Shelf shelf = shelves.get(schema.kind(type).index);
        return Lists.of(shelf.size(), index -> entity(shelf, shelf.groupOf(index + 1)));
    }

    @Override
    public synchronized List<Conflict> settled() {
        if (settled == null) {
            settled = Merging.settled(shelves, places).in(this);
        }
        return settled;
    }

    @Override
    public List<RoundTrip> roundTrip() {
        return Trace.roundTrip(this, shelves, views);
    }

    @Override
    public List<Dropped> dropped() {
        return views.stream().flatMap(view -> view.dropped().stream()).toList();
    }

    @Override
    public Tables tables() {
        return new Tables(new Sheets(this, false));
    }

    @Override
    public Tables target() {
        return new Tables(new Sheets(this, true));
    }

    @Override
    public String viewsAsSql(SqlDialect dialect) {
        return new Sheets(this, false).export(dialect).script();
    }
}
