package dev.coax.runtime.connect;

import dev.coax.runtime.base.Paced;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Streams every object of one type, a chunk at a time. */
final class Pull<T> extends Spliterators.AbstractSpliterator<T> implements Paced {
    static final int MOST_ROOTS = 1_000;

    // Owners whose collections are looked up start with few, and then take as many as bring about this many records.
    private static final int FIRST_OWNERS = 32;
    private static final int RECORDS_PER_CHUNK = 20_000;

    private final Wiring wiring;
    private final Class<T> type;
    private final Source source;

    private final Reading reading;
    private final Scans scans = new Scans();
    private final Lately lately = new Lately();

    private @Nullable Stream<?> messages;
    private @Nullable Iterator<?> unread;
    private @Nullable RuntimeException failure;
    private boolean closed;
    private final boolean paced;
    private int rootsPerChunk;

    // Held until the next chunk is built, so that a long chain is not collected and read again for each one.
    private List<T> roots = List.of();
    private int next;

    Pull(Wiring wiring, Class<T> type) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.wiring = wiring;
        this.type = type;
        this.source = wiring.readsOf(type).source;

        this.reading = new Reading(source);
        this.paced = wiring.readsOf(type).relations.stream()
                .anyMatch(relation -> relation instanceof Relation.Held held
                        && held.rows(wiring).findsByOwner());
        this.rootsPerChunk = paced ? FIRST_OWNERS : MOST_ROOTS;
    }

    @Override
    public boolean isFull() {
        return next == roots.size() && rootsPerChunk < MOST_ROOTS;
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
                List<Pulled> linked = new ArrayList<>();
                Chunk chunk = new Chunk(wiring, scans, linked::add);
                synchronized (wiring.lock) {
                    roots = chunk.convert(type, rows);
                }
                linked.stream()
                        .map(record -> record.object)
                        .filter(Objects::nonNull)
                        .forEach(lately::add);
                if (paced) {
                    int fitting = RECORDS_PER_CHUNK * rows.size() / Math.max(1, chunk.size());
                    rootsPerChunk = Math.max(1, Math.min(MOST_ROOTS, fitting));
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
            messages = source.pull();
            unread = messages.iterator();
        }
        List<Reading.Row> rows = new ArrayList<>();
        while (rows.size() < rootsPerChunk && unread.hasNext()) {
            rows.add(reading.next(unread.next()));
        }
        return rows;
    }

    private void close() {
        Stream<?> open = messages;
        messages = null;
        closed = true;
        lately.clear();
        roots = List.of();
        next = 0;
        if (open != null) {
            open.close();
        }
    }
}
