package dev.coax.runtime.connect;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Streams every object of one type, a chunk at a time. */
final class Pull<T> extends Spliterators.AbstractSpliterator<T> {
    private static final int ROOTS_PER_CHUNK = 1_000;

    private final Wiring wiring;
    private final Class<T> type;
    private final Source source;

    private final Reading reading;
    private final Scans scans = new Scans();

    private @Nullable Stream<?> messages;
    private @Nullable Iterator<?> unread;
    private @Nullable RuntimeException failure;
    private boolean closed;

    // Held until the next chunk is built, so that a long chain is not collected and read again for each one.
    private List<T> roots = List.of();
    private int next;

    Pull(Wiring wiring, Class<T> type) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.wiring = wiring;
        this.type = type;
        this.source = wiring.readsOf(type).source;

        this.reading = new Reading(source);
    }

    Stream<T> stream() {
        return StreamSupport.stream(this, false).onClose(this::close);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        while (next == roots.size()) {
            if (failure != null) {
                throw failure;
            }
            if (closed) {
                return false;
            }
            advance();
        }
        action.accept(roots.get(next++));
        return true;
    }

    private void advance() {
        try {
            List<Reading.Row> rows = read();
            if (rows.isEmpty()) {
                close();
                Attempts.throwIfAny(new Orphans(wiring, scans).find(type, reading));
            } else {
                synchronized (wiring.lock) {
                    roots = new Chunk(wiring, scans).convert(type, rows);
                }
                next = 0;
            }
        } catch (RuntimeException e) {
            // Going on would skip a chunk, or end as if nothing were missing.
            failure = e;
            try {
                close();
            } catch (RuntimeException alsoThrown) {
                e.addSuppressed(alsoThrown);
            }
            throw e;
        }
    }

    private List<Reading.Row> read() {
        if (unread == null) {
            messages = source.repository.pull();
            unread = messages.iterator();
        }
        List<Reading.Row> rows = new ArrayList<>();
        while (rows.size() < ROOTS_PER_CHUNK && unread.hasNext()) {
            rows.add(reading.next(unread.next()));
        }
        return rows;
    }

    private void close() {
        Stream<?> open = messages;
        messages = null;
        closed = true;
        roots = List.of();
        next = 0;
        if (open != null) {
            open.close();
        }
    }
}
