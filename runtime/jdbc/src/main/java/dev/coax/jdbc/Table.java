package dev.coax.jdbc;

import dev.coax.runtime.Described;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.LinkLookup;
import dev.coax.runtime.Revocable;
import dev.coax.runtime.row.RowBinding;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rows of a table, as messages. Reads come in key order, and each push is all or nothing.
 *
 * <p>A message with no key has no ids: {@link #pullId} and {@link #pushId} then throw
 * {@link UnsupportedOperationException}.
 */
public final class Table<T> implements IdRepository<T>, LinkLookup<T>, Described, Revocable {
    private final Session session;
    private final Mapping<T> mapping;
    private final Selector<T> selector;
    private final Pusher<T> pusher;

    Table(Session session, RowBinding<T> binding, SqlTable table) {
        this.session = session;
        mapping = new Mapping<>(binding, table.name(), table.columns());
        List<SqlColumn> order = mapping.hasKey()
                ? mapping.columns(mapping.key())
                : table.primaryKey().isEmpty() ? mapping.columns() : table.primaryKey();
        selector = new Selector<>(session, mapping, table.sql(), List.of(), order);
        pusher = new Pusher<>(session, mapping, table);
    }

    @Override
    public Stream<T> pull() {
        return selector.all();
    }

    @Override
    public List<T> pullId(List<String> ids) {
        return selector.withIds(ids);
    }

    @Override
    public List<T> pullLinked(List<String> properties, List<String> ids) {
        return selector.linkedTo(properties, ids);
    }

    @Override
    public void push(List<T> values) {
        write(values);
    }

    /** Adds the rows, and returns their ids in order. The database fills each part of a key that is {@code null}. */
    @Override
    public List<String> pushId(List<T> values) {
        mapping.requireKey();
        return write(values);
    }

    private List<String> write(List<T> values) {
        // First, because a new row may get the id of one that was rolled back.
        noticeRollback();
        List<String> ids = pusher.push(values);
        if (session.isJoined() && !values.isEmpty()) {
            List<String> witness = mapping.hasKey() ? List.of(ids.getFirst()) : List.of();
            session.onRollback(session.joinedWrites()
                    .add(witness.isEmpty() ? null : () -> !pullId(witness).isEmpty()));
        }
        return ids;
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
    public void onRollback(Runnable action) {
        session.onRollback(action);
        if (session.isJoined()) {
            session.joinedWrites().onRollbackOfLast(action);
        }
    }

    @Override
    public void noticeRollback() {
        session.joinedWrites().catchUp();
    }
}
