package dev.coax.migrate.engine;

import dev.coax.runtime.spi.Scanned;
import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.stream.Stream;

/** Takes a stream of messages a list at a time. */
final class Batches implements AutoCloseable {
    static final int USUAL = 1_000;

    private final Stream<?> stream;
    private final Spliterator<?> rest;
    private final int size;
    private boolean ended;

    Batches(Stream<?> stream, int size) {
        this.stream = stream;
        this.rest = stream.spliterator();
        this.size = size;
    }

    /** The message itself, which a file gives with its position. */
    static Object messageOf(Object row) {
        return row instanceof Scanned.Found<?> found ? found.message() : row;
    }

    /** The next messages, or none at the end. */
    List<Object> next() {
        List<Object> batch = new ArrayList<>(size);
        while (!ended && batch.size() < size) {
            ended = !rest.tryAdvance(batch::add);
        }
        return batch;
    }

    @Override
    public void close() {
        stream.close();
    }
}
