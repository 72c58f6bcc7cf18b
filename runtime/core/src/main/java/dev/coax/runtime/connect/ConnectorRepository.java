package dev.coax.runtime.connect;

import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Identified;
import dev.coax.runtime.Staging;
import dev.coax.runtime.base.Tallied;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A connector's repository of one ontology type. */
public final class ConnectorRepository<T> implements IdRepository<T>, Identified<T>, Staging.Member, Tallied<T> {
    private static final Tally UNCOUNTED = (type, property, count) -> {};

    private final Wiring wiring;
    private final Class<T> type;

    ConnectorRepository(Wiring wiring, Class<T> type) {
        this.wiring = wiring;
        this.type = type;
    }

    Class<T> type() {
        return type;
    }

    Wiring wiring() {
        return wiring;
    }

    @Override
    public Stream<T> pull() {
        return new Pull<>(wiring, type).stream();
    }

    @Override
    public List<T> pullId(List<String> ids) {
        synchronized (wiring.lock) {
            return new Chunk(wiring, new Scans()).fetch(type, ids);
        }
    }

    @Override
    public void push(List<T> values) {
        push(values, UNCOUNTED);
    }

    @Override
    public void push(List<T> values, Tally tally) {
        Push.run(wiring, tally, type, values, false);
    }

    @Override
    public List<String> pushId(List<T> values) {
        if (!wiring.writesOf(type).givesIds()) {
            throw new UnsupportedOperationException("This connector gets no ids for " + type.getSimpleName());
        }
        return Push.run(wiring, UNCOUNTED, type, values, true);
    }

    @Override
    public void join(Staging staging) {
        staging.add(wiring.targets());
    }

    @Override
    public Optional<String> idOf(T value) {
        synchronized (wiring.lock) {
            return Optional.ofNullable(Keys.id(wiring.recordsOf(type).keyOf(Places.of(value))));
        }
    }
}
