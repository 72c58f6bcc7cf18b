package dev.coax.runtime;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A repository of messages in memory, for tests. It is thread-safe, keeps their order, and a push is all or nothing. */
public final class InMemoryRepository<T> implements IdRepository<T> {
    private final Map<String, T> rows = new LinkedHashMap<>();
    private final BiFunction<String, T, @Nullable String> idOf;
    private final BiFunction<String, T, T> withId;

    private InMemoryRepository(BiFunction<String, T, @Nullable String> idOf, BiFunction<String, T, T> withId) {
        this.idOf = idOf;
        this.withId = withId;
    }

    /**
     * A repository that gives out the ids 1, 2, 3 and so on.
     *
     * @param withId makes the message to keep from a new id and the message that was pushed
     */
    public static <T> InMemoryRepository<T> generatingIds(BiFunction<String, T, T> withId) {
        return new InMemoryRepository<>((number, message) -> number, withId);
    }

    /** A repository of messages that bring their own ids. */
    public static <T> InMemoryRepository<T> keyedBy(Function<T, @Nullable String> idOf) {
        return new InMemoryRepository<>((number, message) -> idOf.apply(message), (id, message) -> message);
    }

    /** A repository of messages that hold no id, such as the rows of a join table. Their numbers stand in for ids. */
    public static <T> InMemoryRepository<T> withoutIds() {
        return generatingIds((id, message) -> message);
    }

    /** The messages, in the order in which they were pushed. */
    public synchronized List<T> all() {
        return List.copyOf(rows.values());
    }

    @Override
    public Stream<T> pull() {
        return all().stream();
    }

    @Override
    public synchronized List<T> pullId(List<String> ids) {
        return ids.stream().map(rows::get).filter(Objects::nonNull).toList();
    }

    @Override
    public void push(List<T> values) {
        pushId(values);
    }

    /**
     * {@inheritDoc}
     *
     * @throws IllegalArgumentException if an id is missing or already taken
     */
    @Override
    public synchronized List<String> pushId(List<T> values) {
        Map<String, T> added = new LinkedHashMap<>();
        for (T value : List.copyOf(values)) {
            String id = idOf.apply(Integer.toString(rows.size() + added.size() + 1), value);
            if (id == null) {
                throw new IllegalArgumentException("The message at index " + added.size() + " has no id");
            }
            if (rows.containsKey(id) || added.containsKey(id)) {
                throw new IllegalArgumentException("The id " + id + " is already taken");
            }
            added.put(id, Objects.requireNonNull(withId.apply(id, value), "the message with its id"));
        }
        rows.putAll(added);
        return List.copyOf(added.keySet());
    }
}
