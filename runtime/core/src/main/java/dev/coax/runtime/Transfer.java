package dev.coax.runtime;

import dev.coax.runtime.base.Paced;
import dev.coax.runtime.base.Tallied;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Streams repositories into others, in batches. Between two connectors, each record arrives once, however many others
 * link to it.
 *
 * <pre>{@code
 * Transfer.Counts written = Transfer.of(source.artists(), target.artists())
 *         .and(source.songs(), target.songs())
 *         .onProgress(soFar -> System.err.println(soFar))
 *         .run();
 * }</pre>
 *
 * <p>A transfer is immutable. Files that it writes change only once it has finished. Elsewhere it starts no
 * transaction: what was written before a failure stays, and running it again between the same two connectors writes the
 * rest.
 */
public final class Transfer {
    private static final int DEFAULT_BATCH = 1_000;

    private final List<Step<?>> steps;
    private final int batchSize;
    private final Consumer<Counts> listener;

    private Transfer(List<Step<?>> steps, int batchSize, Consumer<Counts> listener) {
        this.steps = steps;
        this.batchSize = batchSize;
        this.listener = listener;
    }

    /** A transfer of everything in one repository, and of what that links to. */
    public static <T> Transfer of(ReadRepository<? extends T> from, WriteRepository<T> to) {
        return new Transfer(List.of(), DEFAULT_BATCH, counts -> {}).and(from, to);
    }

    /** This transfer, followed by that of another repository. */
    public <T> Transfer and(ReadRepository<? extends T> from, WriteRepository<T> to) {
        List<Step<?>> more = new ArrayList<>(steps);
        more.add(new Step<>(from, to));
        return new Transfer(more, batchSize, listener);
    }

    /** This transfer, pushing at most so many objects at a time instead of 1,000. */
    public Transfer inBatchesOf(int size) {
        if (size < 1) {
            throw new IllegalArgumentException("A batch holds at least one object, not " + size);
        }
        return new Transfer(steps, size, listener);
    }

    /** This transfer, also telling the listener the counts so far after each batch. */
    public Transfer onProgress(Consumer<Counts> listener) {
        return new Transfer(steps, batchSize, this.listener.andThen(listener));
    }

    /**
     * Runs the transfer, and returns what it wrote.
     *
     * @throws CoercionException if a record cannot be converted, or would be left behind because its owner is missing
     */
    public Counts run() {
        Map<Kind, Long> written = new LinkedHashMap<>();
        Tallied.Tally tally =
                (type, property, count) -> written.merge(new Kind(type, property), (long) count, Long::sum);
        return Staging.run(steps.stream().map(Step::to).toList(), staging -> {
            for (Step<?> step : steps) {
                step.run(batchSize, tally, () -> listener.accept(new Counts(written)));
            }
            return new Counts(written);
        });
    }

    private record Step<T>(ReadRepository<? extends T> from, WriteRepository<T> to) {
        void run(int batchSize, Tallied.Tally tally, Runnable afterBatch) {
            try (Stream<? extends T> values = from.pull()) {
                Spliterator<? extends T> rest = values.spliterator();
                for (List<T> batch = take(rest, batchSize); !batch.isEmpty(); batch = take(rest, batchSize)) {
                    push(batch, tally);
                    afterBatch.run();
                }
            }
        }

        private List<T> take(Spliterator<? extends T> rest, int most) {
            List<T> batch = new ArrayList<>();
            boolean more = true;
            while (more && batch.size() < most) {
                more = rest.tryAdvance(batch::add) && !(rest instanceof Paced paced && paced.isFull());
            }
            return batch;
        }

        @SuppressWarnings("unchecked") // A repository tallies the type that it holds.
        private void push(List<T> batch, Tallied.Tally tally) {
            if (to instanceof Tallied<?> tallied) {
                ((Tallied<T>) tallied).push(batch, tally);
            } else {
                to.push(batch);
                batch.forEach(value -> tally.wrote(value.getClass(), null, 1));
            }
        }
    }

    private record Kind(Class<?> type, @Nullable String property) {
        String name(String typeName) {
            return property == null ? typeName : typeName + '.' + property;
        }
    }

    /** How many records a transfer wrote, with linked objects and owned elements, but not those the target had. */
    public static final class Counts {
        private final Map<Kind, Long> written;

        private Counts(Map<Kind, Long> written) {
            this.written = new LinkedHashMap<>(written);
        }

        /** The records of this type. */
        public long of(Class<?> type) {
            return written.getOrDefault(new Kind(type, null), 0L);
        }

        /** The rows of the join table that holds this collection. */
        public long of(Class<?> owner, String property) {
            return written.getOrDefault(new Kind(owner, property), 0L);
        }

        /** All records and rows. */
        public long total() {
            return written.values().stream().mapToLong(Long::longValue).sum();
        }

        /** The counts that are not zero, under names such as {@code Song} and {@code Mix.songs}, oldest first. */
        public Map<String, Long> byName() {
            Map<String, Long> named = new LinkedHashMap<>();
            written.forEach((kind, count) -> {
                String name = kind.name(kind.type().getSimpleName());
                named.put(named.containsKey(name) ? kind.name(kind.type().getName()) : name, count);
            });
            return Collections.unmodifiableMap(named);
        }

        @Override
        public String toString() {
            StringJoiner text = new StringJoiner(", ").setEmptyValue("nothing");
            byName().forEach((name, count) -> text.add(count + " " + name));
            return text.toString();
        }
    }
}
