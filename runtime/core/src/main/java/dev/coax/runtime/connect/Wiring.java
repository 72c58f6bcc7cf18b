package dev.coax.runtime.connect;

import dev.coax.runtime.IdRepository;
import dev.coax.runtime.Links;
import dev.coax.runtime.ReadRepository;
import dev.coax.runtime.Revocable;
import dev.coax.runtime.WriteRepository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One connector instance: how each ontology type is read and written, and which records it has met. Declare every type
 * before using any repository.
 */
public final class Wiring {
    /** Held for one push, or one chunk of a pull. It guards the {@link Records} of every type. */
    final Object lock = new Object();

    private final Map<Class<?>, Reads<?, ?>> reads = new HashMap<>();
    private final Map<Class<?>, Writes<?, ?>> writes = new LinkedHashMap<>();
    private final Map<Class<?>, Records> records = new HashMap<>();
    private final Map<Class<?>, List<OwnerLink>> ownerLinks = new HashMap<>();
    private final List<Writes.Join<?>> joins = new ArrayList<>();

    /** How many pushes have finished the work of earlier ones. */
    long resumptions;

    /** Starts with no types. */
    public Wiring() {}

    /** Declares that a type is read from these messages. */
    public <T, M> Reads<T, M> reads(
            Class<T> type, Class<M> message, ReadRepository<M> repository, BiFunction<M, Links, T> converter) {
        Source source = new Source(repository, message, ownerLinks(type));
        return declare(reads, type, new Reads<>(this, type, message, source, converter));
    }

    /** Declares that a type is written as these messages. */
    public <T, M> Writes<T, M> writes(
            Class<T> type, Class<M> message, WriteRepository<M> repository, BiFunction<T, Links, M> converter) {
        return declare(writes, type, new Writes<>(this, type, message, repository, converter));
    }

    /** The repository of an ontology type. */
    public <T> IdRepository<T> repository(Class<T> type) {
        return new ConnectorRepository<>(this, type);
    }

    /** A connector that reads as this one does, and has met no record. */
    Wiring readingAfresh() {
        Wiring fresh = new Wiring();
        fresh.reads.putAll(reads);
        return fresh;
    }

    boolean isRead(Class<?> type) {
        return reads.containsKey(type);
    }

    List<Writes<?, ?>> allWrites() {
        return List.copyOf(writes.values());
    }

    /** Every repository that is written. */
    List<WriteRepository<?>> targets() {
        List<WriteRepository<?>> targets = new ArrayList<>();
        writes.values().forEach(declared -> targets.add(declared.repository));
        joins.forEach(join -> targets.add(join.rows()));
        return targets;
    }

    /** Forgets the writes that were rolled back since the last push. */
    void noticeRollbacks() {
        for (Writes<?, ?> declared : writes.values()) {
            if (declared.repository instanceof Revocable revocable) {
                revocable.noticeRollback();
            }
        }
    }

    Reads<?, ?> readsOf(Class<?> type) {
        return declared(reads, type, "read");
    }

    Writes<?, ?> writesOf(Class<?> type) {
        return declared(writes, type, "write");
    }

    Records recordsOf(Class<?> type) {
        return records.computeIfAbsent(
                type, _ -> new Records(object -> writes.containsKey(type) ? new Stamp(writesOf(type), object) : null));
    }

    /** The links by which this type's messages fill collections. Owners add to it, in any order of declaration. */
    List<OwnerLink> ownerLinks(Class<?> element) {
        return ownerLinks.computeIfAbsent(element, _ -> new ArrayList<>());
    }

    /** How the collection that another connector reads by this link is written, if only its owner can fill the link. */
    Writes.@Nullable Ownership ownership(OwnerLink link) {
        Writes<?, ?> owner = writes.get(link.owner());
        return owner == null
                ? null
                : owner.ownerships.stream()
                        .filter(owned ->
                                owned.reach().property().equals(link.collection()) && owned.backReference() == null)
                        .findFirst()
                        .orElse(null);
    }

    /** Every collection that is written to a join table, in the order of declaration. */
    List<Writes.Join<?>> joins() {
        return joins;
    }

    private static <D> D declare(Map<Class<?>, ? super D> declarations, Class<?> type, D declaration) {
        if (declarations.putIfAbsent(type, declaration) != null) {
            throw new IllegalStateException(type.getSimpleName() + " is wired twice");
        }
        return declaration;
    }

    private static <D> D declared(Map<Class<?>, D> declarations, Class<?> type, String verb) {
        D declaration = declarations.get(type);
        if (declaration == null) {
            throw new UnsupportedOperationException("This connector does not " + verb + " " + type.getSimpleName());
        }
        return declaration;
    }
}
