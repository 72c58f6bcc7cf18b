package dev.coax.processor.search;

import dev.coax.processor.model.Bundles;
import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Subtyping;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.edge.Chains;
import dev.coax.processor.search.edge.Declarations;
import dev.coax.processor.search.edge.Scopes;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** What the rules share for one round of processing. */
public final class Search {
    private final Bundles bundles;
    private final Types types;
    private final Subtyping subtyping;
    private final Declarations declarations;
    private final Scopes scopes;
    private final Chains chains;
    private final Messages messages;
    private final Map<String, Shapes> shapes = new HashMap<>();

    /** A search that knows these classes to be part of the compilation. */
    public Search(Catalog catalog, Collection<Name> compiled) {
        this.bundles = new Bundles(catalog);
        this.types = new Types(bundles);
        this.subtyping = new Subtyping(types);
        this.declarations = new Declarations(types, bundles);
        this.scopes = new Scopes(types, declarations);
        this.chains = new Chains(types, scopes);
        this.messages = new Messages(types, this::shapes, compiled);
    }

    public Types types() {
        return types;
    }

    public Bundles bundles() {
        return bundles;
    }

    public Subtyping subtyping() {
        return subtyping;
    }

    public Declarations declarations() {
        return declarations;
    }

    public Scopes scopes() {
        return scopes;
    }

    public Chains chains() {
        return chains;
    }

    public Messages messages() {
        return messages;
    }

    public Shapes shapes(String packageName) {
        return shapes.computeIfAbsent(packageName, name -> new Shapes(types, name));
    }
}
