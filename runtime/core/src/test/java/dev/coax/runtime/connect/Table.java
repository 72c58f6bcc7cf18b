package dev.coax.runtime.connect;

import dev.coax.runtime.Described;
import dev.coax.runtime.IdRepository;
import dev.coax.runtime.LinkLookup;
import dev.coax.runtime.Revocable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** A repository of messages that counts its calls, answers {@code pullId} backwards, and can fail or roll back. */
class Table<M> implements IdRepository<M>, Described, Revocable {
    final List<M> rows = new ArrayList<>();
    final List<List<String>> asked = new ArrayList<>();
    int scans;
    int openStreams;
    int pushes;
    int pushesUntilFailure = -1;

    private final String name;
    private final Function<M, String> idOf;
    private final BiFunction<String, M, M> withId;
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private final Map<String, List<M>> byId = new HashMap<>();

    Table(String name, Function<M, String> idOf, BiFunction<String, M, M> withId) {
        this.name = name;
        this.idOf = idOf;
        this.withId = withId;
    }

    Table<M> add(M row) {
        rows.add(row);
        byId.computeIfAbsent(idOf.apply(row), id -> new ArrayList<>()).add(row);
        return this;
    }

    @Override
    public Stream<M> pull() {
        scans++;
        openStreams++;
        return List.copyOf(rows).stream().onClose(() -> openStreams--);
    }

    @Override
    public List<M> pullId(List<String> ids) {
        asked.add(ids);
        List<M> found = new ArrayList<>();
        ids.forEach(id -> found.addAll(byId.getOrDefault(id, List.of())));
        Collections.reverse(found);
        return found;
    }

    @Override
    public void push(List<M> values) {
        pushId(values);
    }

    @Override
    public List<String> pushId(List<M> values) {
        if (pushesUntilFailure-- == 0) {
            throw new IllegalStateException(name + " is down");
        }
        pushes++;
        List<String> ids = new ArrayList<>();
        for (M value : values) {
            String id = Integer.toString(700 + rows.size());
            add(withId.apply(id, value));
            ids.add(id);
        }
        return ids;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String nameOf(String property) {
        return Character.toUpperCase(property.charAt(0)) + property.substring(1);
    }

    @Override
    public void onRollback(Runnable action) {
        undo.push(action);
    }

    /** Takes back every push. Ids are then given out again, as SQLite does. */
    void rollBack() {
        rows.clear();
        byId.clear();
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
    }

    /** A table that can also find its rows by one link. */
    static final class Indexed<M> extends Table<M> implements LinkLookup<M> {
        int lookups;
        private final Function<M, String> link;

        Indexed(String name, Function<M, String> idOf, BiFunction<String, M, M> withId, Function<M, String> link) {
            super(name, idOf, withId);
            this.link = link;
        }

        @Override
        public List<M> pullLinked(List<String> properties, List<String> ids) {
            lookups++;
            Set<String> wanted = new HashSet<>(ids);
            return rows.stream().filter(row -> wanted.contains(link.apply(row))).toList();
        }
    }
}
