package dev.coax.processor.search.edge;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Edges, by the classes at their ends. It may answer with more edges than fit, and with one twice, never with fewer. */
final class EdgeIndex {
    // Scalars widen, parse and print into each other, so they are also filed together.
    private static final Name SCALAR = new Name("", "<scalar>");
    private static final Name ANY = Type.OBJECT.name();

    private final Types types;
    private final List<Edge> all = new ArrayList<>();
    private final End sources = new End();
    private final End results = new End();

    EdgeIndex(Types types) {
        this.types = types;
    }

    void add(Edge edge) {
        all.add(edge);
        sources.file(edge, edge.source());
        results.file(edge, edge.result());
    }

    List<Edge> all() {
        return all;
    }

    /** Collects the edges that take the type or a supertype. */
    void from(Type type, List<Edge> found) {
        sources.atOrAbove(type, found);
    }

    /** Collects the edges that take a subtype. */
    void fromBelow(Type type, List<Edge> found) {
        sources.below(type, found);
    }

    /** Collects the edges that give the type, a subtype or a supertype. */
    void into(Type type, List<Edge> found) {
        results.atOrAbove(type, found);
        results.below(type, found);
    }

    /** One end of the edges. */
    private final class End {
        private final Map<Name, List<Edge>> byClass = new HashMap<>();
        private final Map<Name, List<Edge>> bySupertype = new HashMap<>();

        void file(Edge edge, Type end) {
            Name own = classOf(end);
            byClass.computeIfAbsent(own, name -> new ArrayList<>()).add(edge);
            if (types.isScalar(end)) {
                byClass.computeIfAbsent(SCALAR, name -> new ArrayList<>()).add(edge);
            }
            for (Name above : types.lineage(own)) {
                if (!above.equals(own)) {
                    bySupertype
                            .computeIfAbsent(above, name -> new ArrayList<>())
                            .add(edge);
                }
            }
        }

        void atOrAbove(Type type, List<Edge> found) {
            if (!byClass.isEmpty()) {
                for (Name name : types.isScalar(type) ? List.of(SCALAR, ANY) : types.lineage(classOf(type))) {
                    found.addAll(byClass.getOrDefault(name, List.of()));
                }
            }
        }

        void below(Type type, List<Edge> found) {
            if (type instanceof Type.Declared declared) {
                found.addAll(bySupertype.getOrDefault(declared.name(), List.of()));
            }
        }

        private static Name classOf(Type type) {
            return type.boxed() instanceof Type.Declared declared ? declared.name() : ANY;
        }
    }
}
