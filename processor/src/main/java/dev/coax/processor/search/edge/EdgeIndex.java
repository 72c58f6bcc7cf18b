package dev.coax.processor.search.edge;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Edges, by the classes at their ends. It may answer with more edges than fit, never with fewer. */
final class EdgeIndex {
    // Scalars widen, parse and print into each other, so they are all filed together.
    private static final Name SCALAR = new Name("", "<scalar>");
    private static final Name ANY = Type.OBJECT.name();

    private final Types types;
    private final Map<Name, List<Edge>> bySource = new HashMap<>();
    private final Map<Name, List<Edge>> bySupertypeOfSource = new HashMap<>();
    private final Map<Name, List<Edge>> byResult = new HashMap<>();
    private final Map<Name, List<Edge>> bySupertypeOfResult = new HashMap<>();

    EdgeIndex(Types types) {
        this.types = types;
    }

    void add(Edge edge) {
        file(edge, edge.source(), bySource, bySupertypeOfSource);
        file(edge, edge.result(), byResult, bySupertypeOfResult);
    }

    private void file(Edge edge, Type end, Map<Name, List<Edge>> byOwn, Map<Name, List<Edge>> bySupertype) {
        Name own = key(end);
        byOwn.computeIfAbsent(own, name -> new ArrayList<>()).add(edge);
        for (Name above : keys(end)) {
            if (!above.equals(own)) {
                bySupertype.computeIfAbsent(above, name -> new ArrayList<>()).add(edge);
            }
        }
    }

    /** The edges that take the type or a supertype. */
    Stream<Edge> from(Type type) {
        return keys(type).stream().flatMap(key -> get(bySource, key));
    }

    /** The edges that take a subtype. */
    Stream<Edge> fromBelow(Type type) {
        return get(bySupertypeOfSource, key(type));
    }

    /** The edges that give the type, a subtype or a supertype. */
    Stream<Edge> into(Type type) {
        return Stream.concat(
                keys(type).stream().flatMap(key -> get(byResult, key)), get(bySupertypeOfResult, key(type)));
    }

    private Name key(Type type) {
        if (types.isScalar(type)) {
            return SCALAR;
        }
        return type instanceof Type.Declared declared ? declared.name() : ANY;
    }

    private Set<Name> keys(Type type) {
        Set<Name> keys = new LinkedHashSet<>(List.of(key(type)));
        if (type instanceof Type.Declared declared && !keys.contains(SCALAR)) {
            types.lineage(declared.name())
                    .forEach(name -> keys.add(key(types.info(name).any())));
        }
        keys.add(ANY);
        return keys;
    }

    private static Stream<Edge> get(Map<Name, List<Edge>> index, Name key) {
        return index.getOrDefault(key, List.of()).stream();
    }
}
