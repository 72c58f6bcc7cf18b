package dev.coax.http;

import dev.coax.runtime.Deletable;
import dev.coax.runtime.Described;
import dev.coax.runtime.IdWriteRepository;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.PerRecordWrites;
import dev.coax.runtime.Updatable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A resource that is only written. {@link Resource#writing} gives one. It is thread-safe. */
public sealed class WriteResource<T>
        implements IdWriteRepository<T>, PerRecordWrites<T>, Updatable<T>, Deletable<T>, Described permits Resource {
    final Wire<T> wire;
    private final Routes routes;
    private final Writer<T> writer;
    private final Pushes<T> pushes;

    WriteResource(Wire<T> wire) {
        this.wire = wire;
        routes = wire.routes;
        writer = new Writer<>(wire);
        pushes = new Pushes<>(wire.shape, writer, routes.keysKeptFor());
    }

    /**
     * Adds the values, and stops at the first that is not done. One that an earlier push left in doubt is sent again
     * only with its idempotency key.
     *
     * @throws WriteException which tells what became of each
     */
    @Override
    public void push(List<T> values) {
        create(values, _ -> true);
    }

    /**
     * As {@link #push}, and gives the ids.
     *
     * @throws WriteException which tells what became of each
     */
    @Override
    public List<String> pushId(List<T> values) {
        return create(values, done -> done.id() != null).stream()
                .map(outcome -> Objects.requireNonNull(((Outcome.Done) outcome).id()))
                .toList();
    }

    /** The values that a {@link #push} or {@link #pushId} may or may not have written. */
    public List<T> inDoubt() {
        return pushes.inDoubt();
    }

    /** Says that a value in doubt was written, with this id if it has one. The next push of it sends nothing. */
    public void confirm(T value, @Nullable String id) {
        if (id == null && wire.hasIds) {
            throw new IllegalArgumentException("A record of " + name() + " has an id");
        }
        pushes.settle(value, new Outcome.Done(id));
    }

    /** Says that a value in doubt was not written, so that the next push sends it. */
    public void forget(T value) {
        pushes.settle(value, null);
    }

    @Override
    public List<Outcome> pushEach(List<T> values, List<String> idempotencyKeys) {
        return writer.create(values, idempotencyKeys, Map.of(), false);
    }

    @Override
    public int batchSize() {
        return Math.clamp(
                (long) routes.api.concurrency * (routes.createMany == null ? 1 : routes.createMany.rules().size),
                1,
                Integer.MAX_VALUE);
    }

    /** Zero for batches: one key stands for a whole call, which a later run does not put together the same way. */
    @Override
    public Duration keysKeptFor() {
        return routes.keysKeptFor();
    }

    @Override
    public List<Outcome> update(List<String> ids, List<T> values, Set<String> properties) {
        if (!canUpdate()) {
            throw new UnsupportedOperationException(name() + " is declared without updates");
        }
        return writer.update(ids, values, properties);
    }

    @Override
    public boolean canUpdate() {
        return routes.update != null || routes.updateMany != null;
    }

    @Override
    public List<Outcome> delete(List<String> ids) {
        if (!canDelete()) {
            throw new UnsupportedOperationException(name() + " is declared without deletes");
        }
        return writer.delete(ids);
    }

    @Override
    public boolean canDelete() {
        return routes.delete != null || routes.deleteMany != null;
    }

    @Override
    public String name() {
        return routes.path;
    }

    @Override
    public String nameOf(String property) {
        return wire.shape.key(property);
    }

    @Override
    public String location() {
        return routes.api.base + routes.path;
    }

    @Override
    public boolean requires(String property) {
        return routes.required.contains(property)
                || (routes.createMany == null && routes.create.placeholders().contains(property));
    }

    @Override
    public String toString() {
        return location();
    }

    private List<Outcome> create(List<T> values, Predicate<Outcome.Done> isEnough) {
        List<Outcome> outcomes = pushes.push(values);
        if (outcomes.stream().allMatch(it -> Writer.isWhole(it) && isEnough.test((Outcome.Done) it))) {
            return outcomes;
        }
        int status = outcomes.stream()
                .mapToInt(it -> it instanceof Outcome.Stopped(ApiException cause) ? cause.status() : 0)
                .max()
                .orElse(0);
        throw new WriteException(name(), outcomes, status);
    }
}
