package dev.coax.migrate;

import dev.coax.runtime.ChangeFeed;
import dev.coax.runtime.Deletable;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Outcome;
import dev.coax.runtime.PerRecordWrites;
import dev.coax.runtime.Problem;
import dev.coax.runtime.Unreadable;
import dev.coax.runtime.Updatable;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A system with no transactions, which holds records and can fail before or after each write. */
final class FakeApi<T extends Record>
        implements IdRepository<T>, PerRecordWrites<T>, Updatable<T>, Deletable<T>, ChangeFeed<T> {
    final Map<String, T> records = new LinkedHashMap<>();

    Supplier<Fault> faults = () -> Fault.NONE;
    boolean keepsKeys;
    boolean updates = true;
    boolean feeds;
    /** The ids of the records that a feed cannot read far enough to tell them. */
    final Set<String> garbled = new HashSet<>();
    /** Gives the outcome of a write that is not to be made, or {@code null}. */
    Function<T, Outcome> objection = _ -> null;
    /** Changes what a scan gives. */
    UnaryOperator<List<T>> paging = all -> all;

    int writes;
    int lookups;

    private final Map<String, Outcome> byKey = new HashMap<>();
    private final List<Map<String, T>> readings = new ArrayList<>();
    private long lastId;

    enum Fault {
        NONE,
        DIE_BEFORE,
        DIE_AFTER,
        LOSE_REQUEST,
        LOSE_REPLY
    }

    /** Stands for the end of the process. */
    static final class Death extends Error {
        private static final long serialVersionUID = 1L;
    }

    FakeApi(long firstId) {
        lastId = firstId - 1;
    }

    String add(T value) {
        long id = ++lastId;
        records.put(Long.toString(id), rebuilt(value, (name, own) -> name.equals("id") ? (Object) id : own));
        return Long.toString(id);
    }

    void set(String id, String property, Object value) {
        records.put(id, rebuilt(records.get(id), (name, own) -> name.equals(property) ? value : own));
    }

    @Override
    public Stream<T> pull() {
        return paging.apply(List.copyOf(records.values())).stream();
    }

    @Override
    public boolean canPullChanged() {
        return feeds;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Changed<T> pullChanged(String cursor, Consumer<Unreadable> unreadable) {
        Map<String, T> before = cursor == null ? Map.of() : readings.get(Integer.parseInt(cursor));
        readings.add(Map.copyOf(records));
        String next = Integer.toString(readings.size() - 1);
        List<T> changed = records.keySet().stream()
                .filter(id -> records.get(id) != before.get(id))
                .filter(id -> {
                    if (garbled.contains(id)) {
                        unreadable.accept(new Unreadable(null, List.of(new Problem("", null, "Is garbled"))));
                    }
                    return !garbled.contains(id);
                })
                .map(records::get)
                .toList();
        return new Changed<>(changed.stream(), () -> next);
    }

    @Override
    public List<T> pullId(List<String> ids) {
        lookups++;
        return ids.reversed().stream()
                .map(records::get)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    public void push(List<T> values) {
        pushId(values);
    }

    @Override
    public List<String> pushId(List<T> values) {
        return values.stream().map(this::add).toList();
    }

    @Override
    public int batchSize() {
        return 3;
    }

    @Override
    public Duration keysKeptFor() {
        return keepsKeys ? Duration.ofDays(1) : Duration.ZERO;
    }

    @Override
    public List<Outcome> pushEach(List<T> values, List<String> keys) {
        return each(values.size(), i -> {
            Outcome outcome = objection.apply(values.get(i));
            if (outcome != null) {
                return outcome;
            }
            if (!keepsKeys || !byKey.containsKey(keys.get(i))) {
                byKey.put(keys.get(i), new Outcome.Done(add(values.get(i))));
            }
            return byKey.get(keys.get(i));
        });
    }

    @Override
    public boolean canUpdate() {
        return updates;
    }

    @Override
    public List<Outcome> update(List<String> ids, List<T> values, Set<String> properties) {
        return each(ids.size(), i -> {
            Outcome outcome = objection.apply(values.get(i));
            if (outcome != null) {
                return outcome;
            }
            if (!records.containsKey(ids.get(i))) {
                return new Outcome.Refused("There is no such record");
            }
            rebuilt(values.get(i), (name, value) -> {
                if (properties.contains(name)) {
                    set(ids.get(i), name, value);
                }
                return value;
            });
            return new Outcome.Done(ids.get(i));
        });
    }

    @Override
    public List<Outcome> delete(List<String> ids) {
        return each(ids.size(), i -> {
            records.remove(ids.get(i));
            return new Outcome.Done(null);
        });
    }

    @Override
    public List<Outcome> deleteEqual(List<T> values) {
        return each(values.size(), i -> {
            records.values().remove(values.get(i));
            return new Outcome.Done(null);
        });
    }

    private List<Outcome> each(int count, IntFunction<Outcome> write) {
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    writes++;
                    Fault fault = faults.get();
                    Outcome outcome = fault == Fault.DIE_BEFORE || fault == Fault.LOSE_REQUEST ? null : write.apply(i);
                    return switch (fault) {
                        case NONE -> outcome;
                        case DIE_BEFORE, DIE_AFTER -> throw new Death();
                        case LOSE_REQUEST, LOSE_REPLY -> new Outcome.InDoubt("No reply came");
                    };
                })
                .toList();
    }

    @SuppressWarnings("unchecked")
    private T rebuilt(T value, BiFunction<String, Object, Object> change) {
        try {
            List<Object> parts = new ArrayList<>();
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                parts.add(change.apply(
                        component.getName(), component.getAccessor().invoke(value)));
            }
            return (T) value.getClass().getDeclaredConstructors()[0].newInstance(parts.toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
