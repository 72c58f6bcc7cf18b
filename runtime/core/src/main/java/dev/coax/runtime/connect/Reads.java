package dev.coax.runtime.connect;

import dev.coax.runtime.Links;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.convert.Problems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a connector reads ontology type {@code T} from messages {@code M}. */
public final class Reads<T, M> {
    final Class<T> type;
    final Class<M> message;
    final Source source;
    final List<Relation> relations = new ArrayList<>();

    final Handling handling = new Handling();

    private final Wiring wiring;
    private final BiFunction<M, Links, T> converter;
    private @Nullable Starter<T, M> starter;

    /** A converter that leaves out every link that is {@linkplain #closedBy closed by} a setter. */
    @FunctionalInterface
    public interface Starter<T, M> {
        /** The object, or {@code null} if there are problems. */
        @Nullable
        T start(M message, Links links, Problems problems, String at);
    }

    /** Sets a link of an object that was built without it. */
    @FunctionalInterface
    public interface Setter<T, M> {
        /** Converts the link in the message, and sets it. */
        void set(T object, M message, Links links);
    }

    Reads(Wiring wiring, Class<T> type, Class<M> message, Source source, BiFunction<M, Links, T> converter) {
        this.wiring = wiring;
        this.type = type;
        this.message = message;
        this.source = source;
        this.converter = converter;
    }

    /** Declares that the message has an id of its own. */
    public Reads<T, M> id(Function<M, @Nullable String> id) {
        source.id = untyped(message, id);
        return this;
    }

    /** Declares a link, and how to list the ids that it holds. */
    public Reads<T, M> link(String name, Class<?> target, BiConsumer<M, Consumer<@Nullable String>> ids) {
        relations.add(new Relation.Link(name, target, (holder, each) -> ids.accept(message.cast(holder), each)));
        return this;
    }

    /**
     * Declares a collection of the elements whose messages link to their owner.
     *
     * @param link the properties that hold that link
     */
    public <N> Reads<T, M> inverse(
            String property,
            Class<?> element,
            Class<N> elementMessage,
            List<String> link,
            Function<N, @Nullable String> ownerId) {
        return inverse(element, singleLink(property, elementMessage, link, ownerId));
    }

    /** Declares a collection of the elements whose messages list their owner in a collection of links. */
    public <N> Reads<T, M> inverseOfMany(
            String property,
            Class<?> element,
            Class<N> elementMessage,
            String link,
            BiConsumer<N, Consumer<@Nullable String>> ownerIds) {
        return inverse(
                element,
                new OwnerLink(
                        type,
                        property,
                        List.of(link),
                        true,
                        (from, each) -> ownerIds.accept(elementMessage.cast(from), each)));
    }

    /** Declares a collection that a join table holds. */
    public <J> Reads<T, M> joined(
            String property,
            Class<?> element,
            ReadRepository<J> rows,
            Class<J> row,
            List<String> ownerLink,
            Function<J, @Nullable String> ownerId,
            String elementLink,
            Function<J, @Nullable String> elementId) {
        relations.add(new Relation.Joined(
                property,
                element,
                new Source(rows, row, List.of()),
                singleLink(property, row, ownerLink, ownerId),
                elementLink,
                untyped(row, elementId)));
        return this;
    }

    /** Declares the collection of the object that the link just declared fills directly. */
    public Reads<T, M> into(String collection) {
        last().collection = collection;
        return this;
    }

    /** Declares {@link Handling#passed()}. */
    public Reads<T, M> passes(Class<?>... linked) {
        handling.passed.addAll(List.of(linked));
        return this;
    }

    /** Declares {@link Handling#built()}. */
    public Reads<T, M> builds(Class<?>... embedded) {
        handling.built.addAll(List.of(embedded));
        return this;
    }

    /** Declares some of {@link Handling#members()}. */
    public Reads<T, M> through(Class<?> holder, String... members) {
        handling.through(holder, members);
        return this;
    }

    /** Lets the link or collection just declared close a cycle, by a setter. */
    public Reads<T, M> closedBy(Setter<T, M> setter) {
        return closed(Relation.Lateness.SETTER, (object, from, links) -> {
            setter.set(type.cast(object), message.cast(from), links);
            return true;
        });
    }

    /** Lets the link or collection just declared close a cycle, by adding to the object's empty collection. */
    public <E> Reads<T, M> closedByFilling(
            Function<T, Collection<E>> collection, BiFunction<M, Links, Collection<? extends E>> elements) {
        return closed(Relation.Lateness.FILLING, (object, from, links) -> {
            Collection<? extends E> added = elements.apply(message.cast(from), links);
            try {
                collection.apply(type.cast(object)).addAll(added);
            } catch (UnsupportedOperationException immutable) {
                return false;
            }
            // Asked for again, because the accessor may hand out copies.
            return collection.apply(type.cast(object)).size() == added.size();
        });
    }

    /** Declares how to build an object in a cycle, so that no setter is given a stand-in that it might refuse. */
    public Reads<T, M> startedBy(Starter<T, M> starter) {
        this.starter = starter;
        return this;
    }

    /** Builds an object whose {@code postponed} relations cannot be resolved yet. */
    Object convertEarly(Object from, Links links, List<Relation> postponed) {
        if (starter == null) {
            return convert(from, links);
        }
        Problems problems = new Problems();
        T started = starter.start(message.cast(from), links, problems, "");
        problems.check();
        Object object = Attempts.present(started);
        for (Relation relation : relations) {
            if (relation.lateness == Relation.Lateness.SETTER && !postponed.contains(relation)) {
                relation.closer.close(object, from, links);
            }
        }
        return object;
    }

    Object convert(Object from, Links links) {
        return Attempts.present(converter.apply(message.cast(from), links));
    }

    /** Whether a message with no id would lose its elements, or its place in an owner. */
    boolean needsId() {
        return (source.id != null && !source.ownerLinks.isEmpty())
                || relations.stream().anyMatch(Relation.Held.class::isInstance);
    }

    private Reads<T, M> inverse(Class<?> element, OwnerLink link) {
        wiring.ownerLinks(element).add(link);
        relations.add(new Relation.Inverse(link.collection(), element, link));
        return this;
    }

    private <N> OwnerLink singleLink(
            String collection, Class<N> holder, List<String> link, Function<N, @Nullable String> ownerId) {
        return new OwnerLink(
                type, collection, link, false, (from, each) -> each.accept(ownerId.apply(holder.cast(from))));
    }

    private Reads<T, M> closed(Relation.Lateness lateness, Relation.Closer closer) {
        last().closeWith(lateness, closer);
        return this;
    }

    private Relation last() {
        if (relations.isEmpty()) {
            throw new IllegalStateException(type.getSimpleName() + " has no link yet");
        }
        return relations.getLast();
    }

    private static <N> Function<Object, @Nullable String> untyped(Class<N> type, Function<N, @Nullable String> id) {
        return value -> id.apply(type.cast(value));
    }
}
