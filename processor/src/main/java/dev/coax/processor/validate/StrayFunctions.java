package dev.coax.processor.validate;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Failure;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.edge.Edge;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The compilation's {@code @Coerces} functions, to notice one that fits a pair but is out of its scope. */
public final class StrayFunctions {
    private final Search search;
    private final Map<Name, List<Edge.Function>> byResult = new HashMap<>();

    public StrayFunctions(Search search, Collection<Name> compiled) {
        this.search = search;
        for (Name name : compiled) {
            try {
                search.declarations().edges(name).forEach(this::file);
                search.declarations().instanceEdges(name).forEach(this::file);
            } catch (Catalog.Unresolved e) {
                // Reported, or postponed, with the class itself.
            }
        }
    }

    private void file(Edge edge) {
        if (edge instanceof Edge.Function function && function.result() instanceof Type.Declared result) {
            search.types()
                    .lineage(result.name())
                    .forEach(name -> byResult.computeIfAbsent(name, n -> new ArrayList<>())
                            .add(function));
        }
    }

    /** The failure for a pair that was left to structure, or has no route, although a function fits it. */
    Optional<Failure> fitting(Pair pair) {
        // A goal with annotations of its own has asked for structure.
        if (!(pair.target() instanceof Type.Declared target)
                || (pair.root() != null && !pair.root().fields().isEmpty())) {
            return Optional.empty();
        }
        return byResult.getOrDefault(target.name(), List.of()).stream()
                .filter(function -> !search.scopes()
                        .classes(pair.scope())
                        .contains(function.member().owner()))
                .filter(function -> function.applyTo(pair.source(), target, search.subtyping())
                        .filter(call -> search.subtyping().isFree(call.result(), target))
                        .isPresent())
                .min(Edge.ORDER)
                .map(function -> Failure.of(
                        Code.OUT_OF_SCOPE,
                        function.member() + " converts " + pair + ", but is out of scope",
                        "add uses = "
                                + Objects.requireNonNullElse(
                                        function.provider(), function.member().owner()) + ".class"));
    }
}
