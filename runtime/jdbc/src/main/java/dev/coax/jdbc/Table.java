package dev.coax.jdbc;

import dev.coax.runtime.ChangeFeed;
import dev.coax.runtime.Counted;
import dev.coax.runtime.Deletable;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.PerRecordWrites;
import dev.coax.runtime.Revocable;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.Updatable;
import dev.coax.runtime.row.RowBinding;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table, as messages. Reads come in key order. {@link #push} and {@link #pushId} are all or nothing; the
 * writes that give an {@link Outcome} for each row go on past those that are refused.
 *
 * <p>A message with no key has no ids: the methods that take or give them then throw
 * {@link UnsupportedOperationException}.
 */
public final class Table<T> extends SqlSource<T>
        implements IdRepository<T>, PerRecordWrites<T>, Updatable<T>, Deletable<T>, ChangeFeed<T>, Counted, Revocable {
    private static final int FEWEST_TO_PUT_OFF = 100;

    private final Session session;
    private final SqlTable table;
    private final Pusher<T> pusher;
    private final @Nullable Feed<T> feed;

    Table(Database database, RowBinding<T> binding, SqlTable table) {
        Session session = database.session();
        Mapping<T> mapping = new Mapping<>(binding, table.name(), table.columns());
        List<SqlColumn> order = mapping.hasKey()
                ? mapping.columns(mapping.key())
                : table.primaryKey().isEmpty() ? mapping.columns() : table.primaryKey();
        Selector<T> selector = new Selector<>(session, mapping, table.sql(), List.of(), order);
        super(database, mapping, selector, new Origin(session, mapping, selector.source(), table));
        this.session = session;
        this.table = table;
        pusher = new Pusher<>(session, mapping, table);
        feed = null;
    }

    private Table(Table<T> other, String property, @Nullable Object overlap) {
        super(other.database, other.mapping, other.selector, other.origin);
        session = other.session;
        table = other.table;
        pusher = other.pusher;
        feed = new Feed<>(mapping, selector, Catalog.tellsWriters(session, table), property, overlap);
    }

    /**
     * This table, as a {@link ChangeFeed} too. For the sake of transactions that commit late, each reading overlaps the
     * last: by two hours, or by 10,000.
     *
     * @param property a timestamp that every insert and update sets, or a number that each takes from one rising
     *     sequence. A row without it is always read.
     */
    public Table<T> changedBy(String property) {
        return new Table<>(this, property, null);
    }

    /** As {@link #changedBy(String)}, for a timestamp. The overlap must outlast any transaction that sets it. */
    public Table<T> changedBy(String property, Duration overlap) {
        return new Table<>(this, property, overlap);
    }

    /** As {@link #changedBy(String)}, for a number. The overlap must exceed its rise during any one transaction. */
    public Table<T> changedBy(String property, long overlap) {
        return new Table<>(this, property, overlap);
    }

    /** Reads what has changed; or, without {@link #changedBy(String)}, every row. */
    @Override
    public Changed<T> pullChanged(@Nullable String cursor, Consumer<Unreadable> unreadable) {
        return feed == null ? new Changed<>(pull(unreadable), () -> null) : feed.pull(cursor, unreadable);
    }

    @Override
    public boolean canPullChanged() {
        return feed != null;
    }

    @Override
    public long count() {
        return Long.parseLong(
                Objects.requireNonNull(selector.aggregate("count(*)").getFirst()));
    }

    @Override
    public void push(List<T> values) {
        write(values, false);
    }

    /** As {@link #push}, in constant memory. It stops at the first batch of rows that has problems. */
    public void pushAll(Stream<? extends T> values) {
        noticeRollback();
        database.inTransaction(() -> {
            long[] pushed = {0};
            values.sequential()
                    .gather(Gatherers.windowFixed(Pusher.ROWS_AT_ONCE))
                    .forEachOrdered(batch -> {
                        pusher.push(batch, pushed[0], false);
                        pushed[0] += batch.size();
                    });
        });
    }

    /** Adds the rows, and returns their ids in order. The database fills each part of a key that is {@code null}. */
    @Override
    public List<String> pushId(List<T> values) {
        mapping.requireKey();
        return write(values, true);
    }

    private List<String> write(List<T> values, boolean allIds) {
        // First, because a new row may get the id of one that was rolled back.
        noticeRollback();
        List<String> ids = pusher.push(values, 0, allIds);
        if (session.isJoined() && !values.isEmpty()) {
            witness(ids.isEmpty() ? null : ids.getFirst());
        }
        return ids;
    }

    /** Adds the rows that the table takes. It needs no idempotency keys. A deferred constraint fails the commit. */
    @Override
    public List<Outcome> pushEach(List<T> values, List<String> idempotencyKeys) {
        noticeRollback();
        List<Outcome> outcomes = pusher.pushingEach(values).get();
        if (session.isJoined()) {
            for (Outcome outcome : outcomes) {
                if (outcome instanceof Outcome.Done(var id, var _)) {
                    witness(id);
                    break;
                }
            }
        }
        return outcomes;
    }

    /**
     * As {@link #pushEach}, but within {@link Database#inTransaction} the rows may be written by another thread while the
     * caller goes on. Any other use of the database waits for that. The supplier waits too, and returns or throws what
     * {@code pushEach} would; a failure that is never asked for fails the transaction.
     */
    public Supplier<List<Outcome>> pushEachLater(List<T> values) {
        if (values.size() >= FEWEST_TO_PUT_OFF && session.allowsThreads()) {
            return session.later(pusher.pushingEach(values));
        }
        List<Outcome> outcomes = pushEach(values, List.of());
        return () -> outcomes;
    }

    private void witness(@Nullable String id) {
        session.onRollback(session.joinedWrites()
                .add(id == null ? null : () -> !pullId(List.of(id)).isEmpty()));
    }

    /** Updates rows. Naming a part of the key changes the id. An id that several rows have is refused. */
    @Override
    public List<Outcome> update(List<String> ids, List<T> values, Set<String> properties) {
        return editor().update(ids, values, properties);
    }

    @Override
    public boolean canUpdate() {
        return mapping.hasKey();
    }

    @Override
    public List<Outcome> delete(List<String> ids) {
        return editor().delete(ids);
    }

    /** Removes one equal row for each value. The parts of a key that a value has must be equal too. */
    @Override
    public List<Outcome> deleteEqual(List<T> values) {
        return editor().deleteEqual(values);
    }

    private Editor<T> editor() {
        return new Editor<>(session, mapping, selector, table);
    }

    @Override
    public String location() {
        return Locations.of(session, table);
    }

    @Override
    public boolean requires(String property) {
        return mapping.requires(property);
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
