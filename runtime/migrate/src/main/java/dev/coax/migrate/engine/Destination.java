package dev.coax.migrate.engine;

import dev.coax.jdbc.Database;
import dev.coax.jdbc.Table;
import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Deletable;
import dev.coax.runtime.Described;
import dev.coax.runtime.IdWriteRepository;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.PerRecordWrites;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Staging;
import dev.coax.runtime.Updatable;
import dev.coax.runtime.WriteRepository;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A repository of the target, with whichever optional interfaces it has. */
@SuppressWarnings("unchecked") // Each message comes from the conversion that the connector wired to this repository.
final class Destination {
    private static final Outcome DONE = new Outcome.Done(null);

    final WriteRepository<?> repository;
    final Described names;

    private final boolean hasIds;
    private final boolean pretends;
    private int placeholder = Integer.MAX_VALUE;

    /** One that pretends writes nothing, and makes up ids. */
    Destination(WriteRepository<?> repository, Described names, boolean hasIds, boolean pretends) {
        this.repository = repository;
        this.names = names;
        this.hasIds = hasIds;
        this.pretends = pretends;
    }

    static @Nullable Database databaseOf(Object repository) {
        return repository instanceof Table<?> table ? table.database() : null;
    }

    boolean isStaged() {
        return repository instanceof Staging.Member;
    }

    /** Whether it is a file that is missing, or is to be replaced. */
    boolean isBlank() {
        return repository instanceof Staging.Member member && member.isBlank();
    }

    boolean canUpdate() {
        return repository instanceof Updatable<?> updatable && updatable.canUpdate();
    }

    boolean canDelete() {
        return repository instanceof Deletable<?> deletable && deletable.canDelete();
    }

    /** A plain repository gets one record at a time: if it threw, nothing would tell which of many it had written. */
    int batchSize() {
        if (repository instanceof PerRecordWrites<?> writes) {
            return Math.max(1, writes.batchSize());
        }
        return isStaged() || pretends ? Batches.USUAL : 1;
    }

    Duration keysKeptFor() {
        return repository instanceof PerRecordWrites<?> writes ? writes.keysKeptFor() : Duration.ZERO;
    }

    List<Outcome> create(List<Object> messages, List<String> idempotencyKeys) {
        if (pretends) {
            return messages.stream().<Outcome>map(_ -> madeUp()).toList();
        }
        return checked(
                messages.size(),
                () -> repository instanceof PerRecordWrites<?> writes
                        ? ((PerRecordWrites<Object>) writes).pushEach(messages, idempotencyKeys)
                        : push(messages));
    }

    /** Starts to create rows in a table. */
    Supplier<List<Outcome>> createLater(List<Object> rows) {
        return ((Table<Object>) repository).pushEachLater(rows);
    }

    Outcome.Done madeUp() {
        return new Outcome.Done(Integer.toString(placeholder--));
    }

    List<Outcome> update(List<String> ids, List<Object> messages, Set<String> properties) {
        return checked(ids.size(), () -> ((Updatable<Object>) repository).update(ids, messages, properties));
    }

    List<Outcome> delete(List<String> ids) {
        return checked(ids.size(), () -> ((Deletable<Object>) repository).delete(ids));
    }

    List<Outcome> deleteEqual(List<Object> rows) {
        return checked(rows.size(), () -> ((Deletable<Object>) repository).deleteEqual(rows));
    }

    private List<Outcome> push(List<Object> messages) {
        try {
            if (hasIds && repository instanceof IdWriteRepository<?> keyed) {
                return ((IdWriteRepository<Object>) keyed)
                        .pushId(messages).stream()
                                .<Outcome>map(Outcome.Done::new)
                                .toList();
            }
            ((WriteRepository<Object>) repository).push(messages);
            return Collections.nCopies(messages.size(), DONE);
        } catch (CoercionException | IllegalArgumentException e) {
            if (isStaged()) {
                throw e;
            }
            return List.of(new Outcome.Refused(
                    e instanceof CoercionException coercion
                            ? coercion.problems()
                            : List.of(new Problem(
                                    null, "", null, "Refused by " + names.name() + ": " + e.getMessage(), e))));
        }
    }

    private List<Outcome> checked(int count, Supplier<List<Outcome>> call) {
        List<Outcome> outcomes = pretends ? Collections.nCopies(count, DONE) : call.get();
        if (outcomes.size() != count) {
            throw new IllegalStateException(names.name() + " must give one result for each record, but gave "
                    + outcomes.size() + " for " + count);
        }
        return outcomes;
    }
}
