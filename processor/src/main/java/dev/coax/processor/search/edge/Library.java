package dev.coax.processor.search.edge;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The edges of classes that many scopes have in common, indexed once. Most lead from or to a scalar, so what a search
 * meets through them from there is worked out once too.
 */
final class Library {
    private final Types types;
    private final Declarations declarations;
    private final List<Declarations.Shelf> shelves;
    private final EdgeIndex edges;
    private @Nullable Pool fromScalars;
    private @Nullable Pool toScalars;

    Library(Types types, Declarations declarations, List<Declarations.Shelf> shelves) {
        this.types = types;
        this.declarations = declarations;
        this.shelves = shelves;
        this.edges = new EdgeIndex(types);
        shelves.forEach(shelf -> declarations.chainable(shelf).forEach(edges::add));
    }

    EdgeIndex edges() {
        return edges;
    }

    Pool fromScalars() {
        if (fromScalars == null) {
            fromScalars = alone().exploreFrom(Type.STRING);
        }
        return fromScalars;
    }

    Pool toScalars() {
        if (toScalars == null) {
            toScalars = alone().exploreTo(Type.STRING);
        }
        return toScalars;
    }

    private Pool alone() {
        Set<Name> classes = shelves.stream()
                .filter(shelf -> !shelf.ofInstance())
                .map(Declarations.Shelf::name)
                .collect(Collectors.toSet());
        return new Pool(types, declarations, classes, null, edges);
    }
}
