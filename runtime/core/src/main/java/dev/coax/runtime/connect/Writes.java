package dev.coax.runtime.connect;

import dev.coax.runtime.IdWriteRepository;
import dev.coax.runtime.Links;
import dev.coax.runtime.WriteRepository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a connector writes ontology type {@code T} as messages {@code M}. */
public final class Writes<T, M> {
    final Class<T> type;
    final WriteRepository<M> repository;
    final List<Reach> links = new ArrayList<>();
    final List<Ownership> ownerships = new ArrayList<>();
    final List<Join<?>> joins = new ArrayList<>();
    final List<Listing> listings = new ArrayList<>();

    BiConsumer<Object, Consumer<@Nullable Object>> watched = (object, each) -> {};
    final Handling handling = new Handling();
    final List<Filled> filled = new ArrayList<>();
    final List<List<String>> naturalKeys = new ArrayList<>();
    /** By link, the properties of the message that hold it, and whether the message can do without it. */
    final Map<String, Holding> holdings = new HashMap<>();

    /** By collection, how to read the rows of its join table. */
    final Map<String, Pairing> pairings = new HashMap<>();

    final Class<M> message;
    final Naming naming;

    @Nullable
    Function<Object, @Nullable String> id;

    private final Wiring wiring;
    private final BiFunction<T, Links, M> converter;
    private @Nullable IdWriteRepository<M> withIds;

    /** A property, and how to list the objects in it. */
    record Reach(String property, Class<?> target, BiConsumer<Object, Consumer<@Nullable Object>> values) {}

    record Pairing(
            Class<?> row, Function<Object, @Nullable String> ownerId, Function<Object, @Nullable String> elementId) {}

    record Holding(List<String> properties, boolean optional) {}

    /** A collection whose elements hold the owner's id in their message's {@code link}. */
    record Ownership(Reach reach, String link, @Nullable Function<Object, @Nullable Object> backReference) {}

    /** A collection whose elements list all their {@code owners}, and write those as links. */
    record Listing(Reach reach, BiConsumer<Object, Consumer<@Nullable Object>> owners) {}

    /** A collection that is written to a join table. */
    record Join<J>(Class<?> owner, Reach reach, WriteRepository<J> rows, BiFunction<String, String, J> row) {
        /** Whether the other is the same table, seen from the elements. */
        @SuppressWarnings("ReferenceEquality")
        boolean mirrors(Join<?> other) {
            return !equals(other)
                    && other.rows == rows
                    && other.owner == reach.target()
                    && other.reach.target() == owner;
        }
    }

    Writes(
            Wiring wiring,
            Class<T> type,
            Class<M> message,
            WriteRepository<M> repository,
            BiFunction<T, Links, M> converter) {
        this.wiring = wiring;
        this.type = type;
        this.message = message;
        this.naming = new Naming(repository, message);
        this.repository = repository;
        this.converter = converter;
    }

    /** Declares that the message has an id of its own, which is asked for if the repository can tell it. */
    public Writes<T, M> withIds() {
        withIds = repository instanceof IdWriteRepository<M> ids ? ids : null;
        return this;
    }

    /** Declares how to read a message's own id, for a migration that looks at what the target holds. */
    public Writes<T, M> id(Function<M, @Nullable String> id) {
        this.id = from -> id.apply(message.cast(from));
        return this;
    }

    /** Declares how to read the rows of the join table just declared. */
    public <J> Writes<T, M> rows(
            Class<J> row, Function<J, @Nullable String> ownerId, Function<J, @Nullable String> elementId) {
        pairings.put(
                joins.getLast().reach().property(),
                new Pairing(row, from -> ownerId.apply(row.cast(from)), from -> elementId.apply(row.cast(from))));
        return this;
    }

    /** Declares a link, and how to list the objects that it holds. They are written first. */
    public <L> Writes<T, M> link(String property, Class<L> target, BiConsumer<T, Consumer<@Nullable L>> linked) {
        links.add(reach(property, target, linked));
        return this;
    }

    /**
     * Declares a collection whose elements are written after their owner.
     *
     * @param link the name of the link to the owner in the elements' message
     */
    public <E> Writes<T, M> owns(
            String property, Class<E> element, String link, BiConsumer<T, Consumer<@Nullable E>> elements) {
        ownerships.add(new Ownership(reach(property, element, elements), link, null));
        return this;
    }

    /** Declares an owned collection whose elements also refer to their owner. The two must agree. */
    public <E> Writes<T, M> owns(
            String property,
            Class<E> element,
            String link,
            BiConsumer<T, Consumer<@Nullable E>> elements,
            Function<E, @Nullable T> owner) {
        ownerships.add(
                new Ownership(reach(property, element, elements), link, value -> owner.apply(element.cast(value))));
        return this;
    }

    /**
     * Declares a collection that a join table holds. Where both types declare one table, each row is written once.
     *
     * @param row makes a row from the ids of an owner and an element
     */
    public <E, J> Writes<T, M> joins(
            String property,
            Class<E> element,
            WriteRepository<J> rows,
            BiConsumer<T, Consumer<@Nullable E>> elements,
            BiFunction<String, String, J> row) {
        Join<J> join = new Join<>(type, reach(property, element, elements), Objects.requireNonNull(rows), row);
        joins.add(join);
        wiring.joins().add(join);
        return this;
    }

    /** Declares a collection whose elements list their owners in a collection of links. The two must agree. */
    public <E> Writes<T, M> listedBy(
            String property,
            Class<E> element,
            BiConsumer<T, Consumer<@Nullable E>> elements,
            BiConsumer<E, Consumer<@Nullable T>> owners) {
        listings.add(new Listing(
                reach(property, element, elements), (value, each) -> owners.accept(element.cast(value), each::accept)));
        return this;
    }

    /** Declares the properties of the message that hold the link just declared, and cannot be empty. */
    public Writes<T, M> in(String... properties) {
        holdings.put(links.getLast().property(), new Holding(List.of(properties), false));
        return this;
    }

    /** As {@link #in}, for a link that a migration may leave empty for a while, to close a cycle. */
    public Writes<T, M> optionallyIn(String... properties) {
        holdings.put(links.getLast().property(), new Holding(List.of(properties), true));
        return this;
    }

    /** Declares a property of the message to which the conversion gives a value. */
    public Writes<T, M> fills(String property, Function<M, @Nullable Object> value) {
        filled.add(new Filled(property, from -> value.apply(message.cast(from)), false));
        return this;
    }

    /** As {@link #fills}, for a value that no message may show. */
    public Writes<T, M> fillsSensitive(String property, Function<M, @Nullable Object> value) {
        filled.add(new Filled(property, from -> value.apply(message.cast(from)), true));
        return this;
    }

    /** Declares the filled properties that hold one natural key of the type. */
    public Writes<T, M> naturalKey(String... properties) {
        naturalKeys.add(List.of(properties));
        return this;
    }

    /** Declares {@link Handling#inspected()}. */
    public Writes<T, M> inspects(Class<?>... types) {
        handling.inspected.addAll(List.of(types));
        return this;
    }

    /** Declares some of {@link Handling#members()}. */
    public Writes<T, M> through(Class<?> holder, String... members) {
        handling.through(holder, members);
        return this;
    }

    /** Declares how to list the values, other than links, that can change in an object. */
    public Writes<T, M> watching(BiConsumer<T, Consumer<@Nullable Object>> values) {
        watched = (object, each) -> values.accept(type.cast(object), each);
        return this;
    }

    /** The collections that other messages hold: those whose elements also refer to their owner, or the rest. */
    List<Reach> collections(boolean twoWay) {
        List<Reach> found = new ArrayList<>(0);
        for (Ownership ownership : ownerships) {
            if ((ownership.backReference() != null) == twoWay) {
                found.add(ownership.reach());
            }
        }
        for (Join<?> join : joins) {
            if (wiring.joins().stream().anyMatch(join::mirrors) == twoWay) {
                found.add(join.reach());
            }
        }
        if (twoWay) {
            listings.forEach(listing -> found.add(listing.reach()));
        }
        return found;
    }

    boolean givesIds() {
        return withIds != null;
    }

    M convert(Object object, Links links) {
        return Attempts.present(converter.apply(type.cast(object), links));
    }

    /** Writes messages, and returns their ids if they get any. */
    @Nullable
    List<String> send(List<M> messages) {
        if (withIds == null) {
            repository.push(messages);
            return null;
        }
        int sent = messages.size();
        List<String> ids = withIds.pushId(messages);
        long given = ids == null ? 0 : ids.stream().filter(Objects::nonNull).count();
        if (ids == null || ids.size() != sent || given != sent) {
            throw new IllegalStateException(
                    naming.name() + " must give one id for each record, but gave " + ids(ids, given) + " for " + sent);
        }
        return new ArrayList<>(ids);
    }

    private static String ids(@Nullable List<String> ids, long given) {
        return ids == null || ids.size() == given
                ? Long.toString(given)
                : given + " and " + (ids.size() - given) + " null";
    }

    private <E> Reach reach(String property, Class<E> target, BiConsumer<T, Consumer<@Nullable E>> values) {
        return new Reach(property, target, (holder, each) -> values.accept(type.cast(holder), each::accept));
    }
}
