package dev.coax.processor.search.edge;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The edges of classes that many scopes have in common, indexed once. Most lead from or to a scalar, so what a search
 * meets through them from there is worked out once too.
 */
final class Library {
    private final Types types;
    private final Declarations declarations;
    private final List<Name> classes;
    private final EdgeIndex edges;
    private @Nullable Pool fromScalars;
    private @Nullable Pool toScalars;

    Library(Types types, Declarations declarations, List<Name> classes) {
        this.types = types;
        this.declarations = declarations;
        this.classes = classes;
        this.edges = new EdgeIndex(types);
        classes.forEach(name -> declarations.chainable(name).forEach(edges::add));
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
        return new Pool(types, declarations, Set.copyOf(classes), null, edges);
    }
}
