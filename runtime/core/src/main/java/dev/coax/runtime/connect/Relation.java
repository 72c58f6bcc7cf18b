package dev.coax.runtime.connect;

import dev.coax.runtime.Links;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A way in which a record that is read leads to others. */
abstract sealed class Relation {
    final String name;
    final Class<?> target;

    /** The collection of the object that it fills directly, if any. */
    @Nullable
    String collection;

    Lateness lateness = Lateness.NEVER;
    Closer closer = (object, message, links) -> false;

    /** How a relation can be set once its holder is built, best first. */
    enum Lateness {
        SETTER,
        FILLING,
        NEVER
    }

    /** Sets a relation late, and tells whether that took. */
    interface Closer {
        boolean close(Object object, Object message, Links links);
    }

    private Relation(String name, Class<?> target) {
        this.name = name;
        this.target = target;
    }

    void closeWith(Lateness lateness, Closer closer) {
        if (lateness.compareTo(this.lateness) <= 0) {
            this.lateness = lateness;
            this.closer = closer;
        }
    }

    /** Gives each holder its list of targets, which the chunk then loads. */
    abstract void follow(List<Pulled> holders, Chunk chunk);

    /** Ids in the holder's own message. Its converter reports those that dangle, since it knows their paths. */
    static final class Link extends Relation {
        final BiConsumer<Object, Consumer<@Nullable String>> ids;

        Link(String name, Class<?> target, BiConsumer<Object, Consumer<@Nullable String>> ids) {
            super(name, target);
            this.ids = ids;
        }

        @Override
        void follow(List<Pulled> holders, Chunk chunk) {
            Shelf shelf = chunk.shelf(target);
            for (Pulled holder : holders) {
                List<Pulled> targets = new ArrayList<>(1);
                Consumer<@Nullable String> want = id -> {
                    if (id != null) {
                        targets.add(shelf.want(id));
                    }
                };
                Object message = holder.message();
                chunk.reject(holder, Attempts.problemsOf(message, name, () -> ids.accept(message, want)));
                holder.targets.add(targets);
            }
        }
    }

    /** A collection that other messages hold, by naming their owner. */
    abstract static sealed class Held extends Relation {
        final OwnerLink ownerLink;

        private Held(String name, Class<?> target, OwnerLink ownerLink) {
            super(name, target);
            this.ownerLink = ownerLink;
            this.collection = name;
        }

        /** Where the messages that name their owner are. */
        abstract Source rows(Wiring wiring);

        abstract String origin(Reading.Row row, Wiring wiring);

        /** The element that a row gives, or {@code null} if it gives none. */
        abstract @Nullable Pulled element(Reading.Row row, Pulled holder, Chunk chunk);

        @Override
        final void follow(List<Pulled> holders, Chunk chunk) {
            List<String> ids = holders.stream().map(holder -> holder.key).toList();
            Map<String, List<Reading.Row>> rows = chunk.scans.byOwner(rows(chunk.wiring), ownerLink, ids);
            for (Pulled holder : holders) {
                holder.targets.add(rows.getOrDefault(holder.key, List.of()).stream()
                        .map(row -> element(row, holder, chunk))
                        .filter(Objects::nonNull)
                        .toList());
            }
        }
    }

    /** The elements' own messages name their owner. */
    static final class Inverse extends Held {
        Inverse(String name, Class<?> target, OwnerLink ownerLink) {
            super(name, target, ownerLink);
        }

        @Override
        Source rows(Wiring wiring) {
            return wiring.readsOf(target).source;
        }

        @Override
        String origin(Reading.Row row, Wiring wiring) {
            return row.origin(rows(wiring));
        }

        @Override
        @Nullable
        Pulled element(Reading.Row row, Pulled holder, Chunk chunk) {
            return chunk.shelf(target).admit(row, holder);
        }
    }

    /** The rows of a join table name an owner and an element. */
    static final class Joined extends Held {
        private final Source rows;
        final String elementLink;
        final Function<Object, @Nullable String> elementId;

        Joined(
                String name,
                Class<?> target,
                Source rows,
                OwnerLink ownerLink,
                String elementLink,
                Function<Object, @Nullable String> elementId) {
            super(name, target, ownerLink);
            this.rows = rows;
            this.elementLink = elementLink;
            this.elementId = elementId;
        }

        @Override
        Source rows(Wiring wiring) {
            return rows;
        }

        @Override
        String origin(Reading.Row row, Wiring wiring) {
            return row.position() != null
                    ? row.origin(rows)
                    : rows.naming.name() + " " + ownerLink.ownerId(row.message()) + ","
                            + elementId.apply(row.message());
        }

        @Override
        Pulled element(Reading.Row row, Pulled holder, Chunk chunk) {
            String id = elementId.apply(row.message());
            return chunk.require(
                    target,
                    id,
                    holder,
                    problem -> problem.in(origin(row, chunk.wiring)).at(rows.naming.path(elementLink)));
        }
    }
}
