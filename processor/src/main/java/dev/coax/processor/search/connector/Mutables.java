package dev.coax.processor.search.connector;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the values, other than links, that a conversion reads and that can change in an object. */
final class Mutables {
    private final Workbench bench;
    private final Predicate<Property> readable;
    private final Set<Pair> onPath = new HashSet<>();
    private final Set<List<Property>> found = new LinkedHashSet<>();

    private Mutables(Workbench bench, Predicate<Property> readable) {
        this.bench = bench;
        this.readable = readable;
    }

    /** The paths to them, along readable properties. */
    static List<List<Property>> in(Workbench bench, Pair conversion, Predicate<Property> readable) {
        Mutables mutables = new Mutables(bench, readable);
        mutables.visit(conversion, List.of());
        return List.copyOf(mutables.found);
    }

    private void visit(Pair pair, List<Property> path) {
        if (pair.hints().link() != null || !onPath.add(pair)) {
            return;
        }
        Route route = bench.planner.plan().route(pair);
        Optional<Pair> delegate = route instanceof Route.Chain chain ? chain.delegate() : Optional.empty();
        if (delegate.isPresent()) {
            visit(delegate.get(), path);
        } else if (route instanceof Route.Structure structure) {
            structure.leaves().forEach(leaf -> {
                if (leaf.value() instanceof Value.Read read
                        && read.path().stream().allMatch(this::isPlain)) {
                    visit(
                            read.flow().pair(),
                            Stream.concat(path.stream(), read.path().stream()).toList());
                }
            });
        } else if (path.stream().anyMatch(this::canChange) && !LinkFinder.matters(bench.planner.plan(), pair)) {
            found.add(path);
        }
        onPath.remove(pair);
    }

    private boolean isPlain(Property property) {
        return readable.test(property)
                && property.member().checked() == Member.Checked.NONE
                && bench.types
                        .container(property.type())
                        .filter(c -> c.form().isSingleUse())
                        .isEmpty();
    }

    private boolean canChange(Property property) {
        return bench.types.info(property.member().owner()).kind() != ClassInfo.Kind.RECORD
                || bench.types.isContainer(property.type());
    }
}
