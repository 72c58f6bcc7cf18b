package dev.coax.jdbc;

import dev.coax.runtime.Described;
import dev.coax.runtime.IdReadRepository;
import dev.coax.runtime.LinkLookup;
import dev.coax.runtime.PerRecordReads;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.query.Select;
import dev.coax.runtime.query.Selectable;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a table and a query share: their reads, and that a mediator may have the database evaluate selects over them. */
abstract sealed class SqlSource<T>
        implements IdReadRepository<T>, PerRecordReads<T>, LinkLookup<T>, Described, Selectable<T>
        permits Table, Query {
    final Database database;
    final Mapping<T> mapping;
    final Selector<T> selector;
    final Origin origin;

    SqlSource(Database database, Mapping<T> mapping, Selector<T> selector, Origin origin) {
        this.database = database;
        this.mapping = mapping;
        this.selector = selector;
        this.origin = origin;
    }

    /** The database that it reads. */
    public Database database() {
        return database;
    }

    @Override
    public Stream<T> pull() {
        return pull(Selector::fail);
    }

    @Override
    public Stream<T> pull(Consumer<Unreadable> unreadable) {
        return selector.all(unreadable);
    }

    /** Reads the rows with these ids. A message with no key throws {@link UnsupportedOperationException}. */
    @Override
    public List<T> pullId(List<String> ids) {
        return pullId(ids, Selector::fail);
    }

    @Override
    public List<T> pullId(List<String> ids, Consumer<Unreadable> unreadable) {
        return selector.withIds(ids, unreadable);
    }

    @Override
    public List<T> pullLinked(List<String> properties, List<String> ids) {
        return selector.linkedTo(properties, ids);
    }

    @Override
    public String name() {
        return mapping.name();
    }

    @Override
    public String nameOf(String property) {
        return mapping.nameOf(property);
    }

    @Override
    public boolean accepts(Select select) {
        return origin.accepts(select);
    }

    @Override
    public Stream<@Nullable Object[]> select(Select select) {
        return origin.select(select);
    }

    @Override
    public boolean findsBy(String property) {
        return origin.findsBy(property);
    }

    @Override
    public Object connection() {
        return origin.session();
    }

    @Override
    public boolean cancel() {
        return origin.cancel();
    }
}
