package dev.coax.runtime.connect;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A connector laid open for a migration, which works record by record. It has objects of its own, so it neither sees
 * nor changes what the connector has met. It serves one thread.
 */
public final class Workings {
    private final Wiring declared;
    private final Wiring fresh;
    private final IdentityHashMap<Relation, Scans> scans = new IdentityHashMap<>();

    private Workings(Wiring declared) {
        this.declared = declared;
        this.fresh = declared.readingAfresh();
    }

    /** The connector that this repository belongs to. */
    public static Workings of(Object repository) {
        if (repository instanceof ConnectorRepository<?> own) {
            return new Workings(own.wiring());
        }
        throw new IllegalArgumentException(repository.getClass().getName() + " is not a connector's repository");
    }

    /** The same connector, with nothing kept of what has been read. */
    public Workings afresh() {
        return new Workings(declared);
    }

    /** How a type is read, if it is. */
    public @Nullable TypeReader reader(Class<?> type) {
        return declared.isRead(type) ? new TypeReader(declared.readsOf(type), declared) : null;
    }

    /** How each type is written. */
    public List<TypeWriter> writers() {
        return declared.allWrites().stream()
                .map(writes -> new TypeWriter(writes, declared.joins()))
                .toList();
    }

    /** As a connector's {@code pullId}: whole objects, in order. */
    public List<?> objects(Class<?> type, List<String> ids) {
        return new Chunk(fresh, new Scans()).fetch(type, ids);
    }

    /** For each owner, the whole objects in a collection that other messages hold. */
    public List<List<Object>> elements(Class<?> owner, String collection, List<String> ownerIds) {
        Reads<?, ?> reads = fresh.readsOf(owner);
        Relation held = reads.relations.stream()
                .filter(relation -> relation instanceof Relation.Held && relation.name.equals(collection))
                .findFirst()
                .orElseThrow();
        return new Chunk(fresh, scans.computeIfAbsent(held, _ -> new Scans())).follow(reads, held, ownerIds);
    }

    /** The id of the record from which {@link #objects} or {@link #elements} made this object, if any. */
    public @Nullable String idOf(Class<?> type, Object object) {
        return Keys.id(fresh.recordsOf(type).keyOf(Places.of(object)));
    }
}
