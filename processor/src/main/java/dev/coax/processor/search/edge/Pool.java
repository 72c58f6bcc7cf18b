package dev.coax.processor.search.edge;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The edges that one search may use: those in scope, and those on the types that it meets from either end. */
final class Pool {
    private final Types types;
    private final Declarations declarations;
    private final Scopes.Contents scope;
    private final EdgeIndex met;
    private final Set<Name> metClasses = new HashSet<>();
    private int size;

    Pool(Types types, Declarations declarations, Scopes.Contents scope) {
        this.types = types;
        this.declarations = declarations;
        this.scope = scope;
        this.met = new EdgeIndex(types);
    }

    /** Meets every type that edges lead to from the source, or lead from to the target. */
    void explore(Type source, Type target) {
        int before;
        do {
            // An edge found late may continue a type that was passed earlier.
            before = size;
            walk(source, type -> Stream.concat(from(type), fromBelow(type)).map(Edge::result));
            walk(target, type -> into(type).map(Edge::source));
        } while (size > before);
    }

    private void walk(Type start, Function<Type, Stream<Type>> neighbours) {
        Set<Type> seen = new HashSet<>();
        Deque<Type> next = new ArrayDeque<>();
        Consumer<Type> offer = type -> type.everyPart()
                .filter(part -> part instanceof Type.Declared && !types.isScalar(part) && seen.add(part))
                .forEach(next::add);
        next.add(start);
        seen.add(start);
        offer.accept(start);
        while (!next.isEmpty()) {
            Type type = next.remove();
            if (type instanceof Type.Declared declared) {
                types.lineage(declared.name()).forEach(this::meet);
                types.permitted(declared.name()).forEach(this::meet);
            }
            neighbours.apply(type).toList().forEach(offer);
        }
    }

    private void meet(Name name) {
        if (!name.isJdk() && !scope.classes().contains(name) && metClasses.add(name)) {
            for (Edge edge : declarations.edges(name)) {
                if (!(edge instanceof Edge.Function function && function.isBetweenScalars(types))) {
                    met.add(edge);
                    size++;
                }
            }
        }
    }

    Stream<Edge> from(Type type) {
        return Stream.concat(scope.edges().from(type), met.from(type));
    }

    Stream<Edge> fromBelow(Type type) {
        return Stream.concat(scope.edges().fromBelow(type), met.fromBelow(type));
    }

    Stream<Edge> into(Type type) {
        return Stream.concat(scope.edges().into(type), met.into(type));
    }
}
