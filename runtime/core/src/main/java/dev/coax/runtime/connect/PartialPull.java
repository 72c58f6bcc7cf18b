package dev.coax.runtime.connect;

import dev.coax.runtime.CoercionException;
import dev.coax.runtime.Problem;
import dev.coax.runtime.ReadRepository;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The pull of one type, laid open for work on many machines. The caller finds all the messages that some roots lead to, by
 * joins, and this builds their objects. Each instance for the same repository numbers its tables and lookups alike.
 */
public final class PartialPull<T> {
    /** The lookup that finds the pulled type by id. */
    public static final int ROOTS = 0;

    private final Wiring wiring;
    private final Class<T> type;
    private final List<ReadRepository<?>> tables = new ArrayList<>();
    private final List<Lookup> lookups = new ArrayList<>();
    private final List<Ownership> ownerships;
    private final List<Integer> elementIds;

    /** By the type that it finds by id, or the collection whose rows it finds by their owner. */
    private final Map<Object, Integer> numbers = new HashMap<>();

    /** A way to find messages: by their own id, or else by the id of their owner in a collection. */
    private record Lookup(Source source, Reads<?, ?> target, Relation.@Nullable Held held) {}

    /** A lookup whose messages must each name a message that another finds. */
    public record Ownership(int rows, int owners) {}

    /**
     * Hears how each root ends.
     *
     * @param failed is given the root's name, and its problems or those of a record that it leads to
     */
    public record Sink<T>(Consumer<T> built, BiConsumer<String, List<Problem>> failed) {}

    private PartialPull(ConnectorRepository<T> repository) {
        wiring = repository.wiring().readingAfresh();
        type = repository.type();
        byId(type);
        for (int i = 0; i < lookups.size(); i++) {
            Lookup lookup = lookups.get(i);
            if (lookup.held() instanceof Relation.Joined) {
                byId(lookup.target().type);
            } else {
                lookup.target().relations.forEach(this::lookupOf);
            }
        }
        ownerships = Orphans.under(wiring, type).stream()
                .map(held -> new Ownership(lookupOf(held), byId(held.ownerLink.owner())))
                .toList();
        elementIds = IntStream.range(0, lookups.size())
                .flatMap(lookup -> namesakesOf(lookup).stream())
                .boxed()
                .filter(lookup -> lookup != ROOTS)
                .distinct()
                .toList();
    }

    /** The pull of a connector's repository. */
    public static <T> PartialPull<T> of(ReadRepository<T> repository) {
        if (repository instanceof ConnectorRepository<T> own) {
            return new PartialPull<>(own);
        }
        throw new IllegalArgumentException(repository.getClass().getName() + " is not a connector's repository");
    }

    private int byId(Class<?> target) {
        return numbers.computeIfAbsent(
                target, _ -> add(new Lookup(wiring.readsOf(target).source, wiring.readsOf(target), null)));
    }

    private int lookupOf(Relation relation) {
        return relation instanceof Relation.Held held
                ? numbers.computeIfAbsent(
                        held, _ -> add(new Lookup(held.rows(wiring), wiring.readsOf(held.target), held)))
                : byId(relation.target);
    }

    private int add(Lookup lookup) {
        lookups.add(lookup);
        if (!tables.contains(lookup.source().repository)) {
            tables.add(lookup.source().repository);
        }
        return lookups.size() - 1;
    }

    /** The pulled type. */
    public Class<T> type() {
        return type;
    }

    /** The repositories of messages that the pull may read. */
    public List<ReadRepository<?>> tables() {
        return List.copyOf(tables);
    }

    /** The table in which a lookup finds messages. */
    public int tableOf(int lookup) {
        return tables.indexOf(lookups.get(lookup).source().repository);
    }

    /** The keys under which a lookup finds a message. A null stands for an owner that it must name, and does not. */
    public List<@Nullable String> keysOf(int lookup, Object message) {
        Relation.Held held = lookups.get(lookup).held();
        List<@Nullable String> keys = new ArrayList<>();
        if (held == null) {
            Optional.ofNullable(lookups.get(lookup).source().idOf(message)).ifPresent(keys::add);
        } else {
            keys.addAll(held.ownerLink.ownerIds(message));
            if (keys.isEmpty() && held instanceof Relation.Joined) {
                keys.add(null);
            }
        }
        return keys;
    }

    /** The lookup by id of the elements that a lookup finds by their owner, if they have ids. */
    public OptionalInt namesakesOf(int lookup) {
        Lookup found = lookups.get(lookup);
        return found.held() instanceof Relation.Inverse && found.source().id != null
                ? OptionalInt.of(byId(found.target().type))
                : OptionalInt.empty();
    }

    /** Whether the messages that a lookup finds can lead to others. */
    public boolean leadsOn(int lookup) {
        Lookup found = lookups.get(lookup);
        return found.held() instanceof Relation.Joined
                || !found.target().relations.isEmpty();
    }

    /** Lists the keys that a message leads to, each with its lookup. A link that cannot be read fails when it is built. */
    public void forEachWanted(int lookup, Object message, ObjIntConsumer<String> wanted) {
        Lookup found = lookups.get(lookup);
        if (found.held() instanceof Relation.Joined joined) {
            Optional.ofNullable(joined.elementId.apply(message))
                    .ifPresent(id -> wanted.accept(id, byId(joined.target)));
            return;
        }
        for (Relation relation : found.target().relations) {
            Consumer<@Nullable String> want = id -> {
                if (id != null) {
                    wanted.accept(id, lookupOf(relation));
                }
            };
            if (relation instanceof Relation.Link link) {
                var _ = Attempts.problemsOf(message, "", () -> link.ids.accept(message, want));
            } else {
                want.accept(found.source().idOf(message));
            }
        }
    }

    /** The rows that are orphans if their owner is missing. */
    public List<Ownership> ownerships() {
        return ownerships;
    }

    /** The lookups by id of the elements of collections. Their owners may be far apart, so no chunk sees an id repeat. */
    public List<Integer> elementIds() {
        return elementIds;
    }

    /** The problem of an id that a lookup finds several messages for. */
    public Problem repeated(int lookup, String id) {
        return Shelf.repeated(id).in(lookups.get(lookup).source().naming.name() + " " + id);
    }

    /** The problem of an orphan, which is this row of its table. */
    public Problem orphan(int lookup, Object message, long row, @Nullable String ownerId) {
        Lookup found = lookups.get(lookup);
        Reading.Row read = new Reading.Row(
                message, Objects.requireNonNullElse(found.source().idOf(message), Keys.NONE), row, false, null);
        return Orphans.orphan(Objects.requireNonNull(found.held()), read, ownerId, wiring);
    }

    /**
     * Gives a task for each chunk of the roots, to be run in order.
     *
     * @param messages by table and row: the roots and all that they lead to
     */
    public List<Consumer<Sink<T>>> chunks(List<NavigableMap<Long, Object>> messages, LongPredicate isRoot) {
        IdentityHashMap<ReadRepository<?>, List<?>> given = new IdentityHashMap<>();
        for (int table = 0; table < tables.size(); table++) {
            given.put(tables.get(table), List.copyOf(messages.get(table).values()));
        }
        Scans scans = new Scans(given);
        // An element with no id is known by its place among its owner's, so the others are read too.
        Reading reading = new Reading(lookups.get(ROOTS).source());
        List<Reading.Row> roots = new ArrayList<>();
        Set<String> repeated = new HashSet<>();
        messages.get(tableOf(ROOTS)).forEach((number, message) -> {
            Reading.Row row = reading.next(message).numbered(number);
            if (row.repeated()) {
                repeated.add(row.key());
            }
            if (isRoot.test(number)) {
                roots.add(row);
            }
        });
        // A root whose id repeats is alone in its chunk, or how it and others end would depend on where chunks end.
        List<List<Reading.Row>> chunks = new ArrayList<>();
        boolean isOpen = false;
        for (Reading.Row row : roots) {
            boolean isAlone = repeated.contains(row.key());
            if (isAlone || !isOpen) {
                chunks.add(new ArrayList<>());
            }
            chunks.getLast().add(row);
            isOpen = !isAlone && chunks.getLast().size() < Pull.MOST_ROOTS;
        }
        return chunks.stream()
                .<Consumer<Sink<T>>>map(rows -> sink -> build(rows, scans, sink))
                .toList();
    }

    // No object is remembered, or how a root ends would depend on which objects of earlier chunks are still alive.
    private void build(List<Reading.Row> rows, Scans scans, Sink<T> sink) {
        Chunk chunk = new Chunk(wiring, scans);
        List<T> objects;
        try {
            objects = chunk.build(type, rows);
        } catch (CoercionException e) {
            sift(rows, rows.size() == 1 ? _ -> e.problems() : chunk.problemsUnder(rows)::get, scans, sink);
            return;
        }
        objects.forEach(sink.built());
    }

    /** Tells of the roots that a chunk has failed on, and builds the others again. */
    private void sift(
            List<Reading.Row> rows, Function<Reading.Row, List<Problem>> problems, Scans scans, Sink<T> sink) {
        List<Reading.Row> others = new ArrayList<>();
        for (Reading.Row row : rows) {
            List<Problem> own = problems.apply(row).stream()
                    .sorted(Comparator.comparing(Problem::toString))
                    .toList();
            if (own.isEmpty()) {
                others.add(row);
            } else {
                sink.failed().accept(row.origin(lookups.get(ROOTS).source()), own);
            }
        }
        if (others.size() == rows.size()) {
            rows.forEach(row -> build(List.of(row), scans, sink));
        } else {
            build(others, scans, sink);
        }
    }
}
