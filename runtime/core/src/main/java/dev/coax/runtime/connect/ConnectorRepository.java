package dev.coax.runtime.connect;

import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Identified;
import dev.coax.runtime.spi.Staging;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A connector's repository of one ontology type. What it adds to its interfaces is for {@code Transfer}. */
public final class ConnectorRepository<T> implements IdRepository<T>, Identified<T>, Staging.Member {
    private static final Tally UNCOUNTED = (type, property, count) -> {};

    private final Wiring wiring;
    private final Class<T> type;

    /** Hears of each write to a repository of messages. */
    @FunctionalInterface
    public interface Tally {
        /** Records of a type were written or, if there is a property, join rows for that collection of the type. */
        void wrote(Class<?> type, @Nullable String property, int count);
    }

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

    /** As {@link #push(List)}, and tells what is really written. */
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
