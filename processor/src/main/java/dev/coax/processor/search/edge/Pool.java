package dev.coax.processor.search.edge;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The edges that one search may use: those in scope, and those on the types that it meets from either end. */
final class Pool {
    private final Types types;
    private final Declarations declarations;
    private final Set<Name> inScope;
    private final @Nullable Library library;
    private final EdgeIndex met;
    private final Set<Name> metClasses = new HashSet<>();
    private final List<EdgeIndex> near;
    private final List<EdgeIndex> layers;
    private final Walk ahead = new Walk(true);
    private final Walk behind = new Walk(false);

    /** A pool for a scope whose edges are the library's and its own. */
    Pool(Types types, Declarations declarations, Set<Name> inScope, @Nullable Library library, EdgeIndex own) {
        this.types = types;
        this.declarations = declarations;
        this.inScope = inScope;
        this.library = library;
        this.met = new EdgeIndex(types);
        this.near = List.of(own, met);
        this.layers = new ArrayList<>(near);
        if (library != null) {
            layers.add(library.edges());
        }
    }

    /** Meets every type that edges lead to from this one. */
    Pool exploreFrom(Type source) {
        return explore(ahead, source);
    }

    /** Meets every type that edges lead from to this one. */
    Pool exploreTo(Type target) {
        return explore(behind, target);
    }

    private Pool explore(Walk walk, Type end) {
        int before = met.all().size();
        walk.start(end);
        // An edge that is found late may continue a type that was passed earlier, from either end.
        while (met.all().size() > before) {
            before = met.all().size();
            ahead.again();
            behind.again();
        }
        return this;
    }

    List<Edge> from(Type type) {
        return collect(layers, (index, found) -> index.from(type, found));
    }

    List<Edge> fromBelow(Type type) {
        return collect(layers, (index, found) -> index.fromBelow(type, found));
    }

    boolean leadsTo(Type type) {
        return !collect(layers, (index, found) -> index.into(type, found)).isEmpty();
    }

    /** The edges that a scalar, or text once parsed, may take to the target: far fewer than all that take one. */
    List<Edge> fromScalarsToTarget() {
        return behind.open
                ? layers.stream().flatMap(index -> index.all().stream()).toList()
                : behind.seen.stream()
                        .flatMap(type -> collect(layers, (index, found) -> index.into(type, found)).stream())
                        .filter(edge -> types.isScalar(edge.source()) || types.isEnum(edge.source()))
                        .toList();
    }

    private static List<Edge> collect(List<EdgeIndex> indexes, BiConsumer<EdgeIndex, List<Edge>> query) {
        List<Edge> found = new ArrayList<>();
        indexes.forEach(index -> query.accept(index, found));
        return found;
    }

    private void meet(Name name) {
        if (!name.isJdk() && !inScope.contains(name) && metClasses.add(name)) {
            declarations.chainable(new Declarations.Shelf(name, false)).forEach(met::add);
        }
    }

    /** The types that edges reach from one end. It never goes on from a scalar that it comes to. */
    private final class Walk {
        private final boolean forward;
        private final Set<Type> seen = new LinkedHashSet<>();
        private final Deque<Type> next = new ArrayDeque<>();
        private boolean fromScalar;

        /** Whether it came to an end that any type may fit, such as a type variable. */
        private boolean open;

        Walk(boolean forward) {
            this.forward = forward;
        }

        void start(Type end) {
            if (types.isScalar(end) && !fromScalar) {
                fromScalar = true;
                shared().ifPresent(pool -> layers.add(pool.met));
                leaveScalars();
            }
            offer(end);
            drain();
        }

        void again() {
            next.addAll(seen);
            if (fromScalar) {
                leaveScalars();
            }
            drain();
        }

        private Optional<Pool> shared() {
            return Optional.ofNullable(library).map(forward ? Library::fromScalars : Library::toScalars);
        }

        // The library has followed its own edges from the scalars. What is left is to go on by this search's.
        private void leaveScalars() {
            follow(Type.STRING, near);
            Set<Type> passed = shared().map(pool -> forward ? pool.ahead.seen : pool.behind.seen)
                    .orElse(Set.of());
            near.stream()
                    .flatMap(index -> index.all().stream())
                    .filter(edge -> passed.contains((forward ? edge.source() : edge.result()).plain()))
                    .forEach(edge -> offer(forward ? edge.result() : edge.source()));
        }

        private void drain() {
            while (!next.isEmpty()) {
                Type type = next.remove();
                if (type instanceof Type.Declared declared) {
                    types.lineage(declared.name()).forEach(Pool.this::meet);
                    types.permitted(declared.name()).forEach(Pool.this::meet);
                }
                follow(type, layers);
            }
        }

        private void follow(Type type, List<EdgeIndex> indexes) {
            List<Edge> edges = collect(indexes, (index, found) -> {
                if (forward) {
                    index.from(type, found);
                    index.fromBelow(type, found);
                } else {
                    index.into(type, found);
                }
            });
            for (Edge edge : edges) {
                Type end = forward ? edge.result() : edge.source();
                // An interface of the JDK counts as a scalar, but users' types implement it too.
                open |= end.is(Type.OBJECT.name())
                        || end.everyPart().anyMatch(Type.Variable.class::isInstance)
                        || (end instanceof Type.Declared d
                                && types.isScalar(end)
                                && types.info(d.name()).isAbstract());
                offer(end);
            }
        }

        private void offer(Type type) {
            if (!types.isScalar(type) && !(type instanceof Type.Variable) && !(type instanceof Type.Wildcard)) {
                Type plain = type.plain();
                if (seen.add(plain)) {
                    next.add(plain);
                }
            }
            type.parts().forEach(this::offer);
        }
    }
}
