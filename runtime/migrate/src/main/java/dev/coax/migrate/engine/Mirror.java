package dev.coax.migrate.engine;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Links;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import dev.coax.runtime.connect.TypeWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a target's records back as the messages that would write them, so that they compare with what is written. */
final class Mirror {
    private final Destination destination;
    private final Messages stored;
    private final @Nullable Detour detour;

    /**
     * The way through the ontology, for a system that reads one message and writes another.
     *
     * @param owners by the type of an owner, where the message that is read names it
     */
    record Detour(Builder builder, TypeWriter writer, Map<Class<?>, TypeReader.Side> owners) {}

    /** A record of the target, as it was read and as it would be written. */
    record Held(@Nullable String id, Object read, Object message) {}

    Mirror(Destination destination, Messages stored, @Nullable Detour detour) {
        this.destination = destination;
        this.stored = stored;
        this.detour = detour;
    }

    boolean canFind() {
        return stored.canBeFound();
    }

    boolean isEmpty() {
        boolean[] unreadable = {false};
        try (Batches batches = new Batches(all(_ -> unreadable[0] = true), 1)) {
            return batches.next().isEmpty() && !unreadable[0];
        }
    }

    /** The number of records, with those that cannot be read. */
    long count() {
        long[] count = {0};
        try (Stream<?> rows = all(_ -> count[0]++)) {
            rows.forEachOrdered(_ -> count[0]++);
        }
        return count[0];
    }

    void scan(Consumer<Held> each, Consumer<Unreadable> unreadable) {
        try (Batches batches = new Batches(all(unreadable), Batches.USUAL)) {
            for (List<Object> rows = batches.next(); !rows.isEmpty(); rows = batches.next()) {
                reflect(rows, unreadable).forEach(each);
            }
        }
    }

    /** The records with these ids, without those that are missing. */
    Map<String, Held> find(List<String> ids, Consumer<Unreadable> unreadable) {
        Map<String, Held> found = new HashMap<>();
        if (!ids.isEmpty() && !destination.isBlank()) {
            for (Held held : reflect(stored.find(ids, unreadable), unreadable)) {
                if (held.id() != null) {
                    found.put(held.id(), held);
                }
            }
        }
        return found;
    }

    /** These messages of the target, without those that cannot be converted. */
    List<Held> reflect(List<?> rows, Consumer<Unreadable> unreadable) {
        List<Object> messages = rows.stream().map(Batches::messageOf).toList();
        Builder.Batch batch = detour == null ? null : detour.builder().prepare(messages);
        List<Held> all = new ArrayList<>(messages.size());
        for (Object message : messages) {
            String id = stored.idOf(message);
            try {
                all.add(new Held(id, message, batch == null ? message : rewrite(message, batch)));
            } catch (CoercionException e) {
                String origin = stored.names().name() + " " + Secrets.idOf(message, id);
                unreadable.accept(new Unreadable(
                        id, e.problems().stream().map(each -> each.in(origin)).toList()));
            }
        }
        return all;
    }

    private Stream<?> all(Consumer<Unreadable> unreadable) {
        return destination.isBlank() ? Stream.empty() : stored.all(unreadable);
    }

    private Object rewrite(Object message, Builder.Batch batch) {
        Detour way = Objects.requireNonNull(detour);
        Family family = new Family();
        return way.writer().convert(batch.build(message, family), new Links() {
            @Override
            public <T> @Nullable String idOf(Class<T> type, T value) {
                return family.get(value) instanceof Family.Ref ref
                        ? ref.id()
                        : way.builder().idOfWhole(type, value);
            }

            @Override
            public @Nullable String ownerId(Class<?> owner, String link, Object element) {
                TypeReader.Side side = way.owners().get(owner);
                return side == null
                        ? null
                        : Owning.ids(side, message).stream().findFirst().orElse(null);
            }

            @Override
            public <T> @Nullable T resolve(Class<T> type, String id) {
                throw new UnsupportedOperationException("writing does not turn ids into objects");
            }
        });
    }
}
