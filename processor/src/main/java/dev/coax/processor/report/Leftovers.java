package dev.coax.processor.report;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.report.Facts.Unused;
import dev.coax.processor.search.Search;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists what a pair's source supplies and its target does not get, whether or not the build warns of it. */
final class Leftovers {
    private static final String IGNORED = "ignored";

    private final Search search;
    private final Plan plan;

    Leftovers(Search search, Plan plan) {
        this.search = search;
        this.plan = plan;
    }

    List<Unused> of(Pair pair) {
        return plan.route(pair) instanceof Route.Structure structure
                ? new Sweep(pair, structure).unused()
                : lostByUpcast(pair);
    }

    /** What a subclass has beyond the superclass whose conversion copies it. */
    List<Unused> lostByUpcast(Pair pair) {
        if (!(plan.route(pair) instanceof Route.Chain chain
                && chain.steps().getFirst() instanceof Step.Convert first
                && first.pair().root() != null
                && plan.route(first.pair()) instanceof Route.Structure)) {
            return List.of();
        }
        Set<String> copied = readable(pair, first.pair().source()).stream()
                .map(Property::name)
                .collect(Collectors.toSet());
        return readable(pair, pair.source()).stream()
                .filter(property -> !copied.contains(property.name()))
                .map(property -> new Unused(property.name(), property.type().toString(), Unused.DROPPED))
                .toList();
    }

    private List<Property> readable(Pair pair, Type type) {
        try {
            return search.shapes(pair.scope().packageName()).readable(type);
        } catch (Catalog.Unresolved e) {
            // No route reads a class that does not exist.
            return List.of();
        }
    }

    /** One walk over a source, as deep as the structure reads into it. */
    private final class Sweep {
        private final Pair pair;
        private final Route.Structure structure;
        private final Set<String> dropped;
        private final Set<String> read = new HashSet<>();
        private final Set<String> entered = new HashSet<>();
        private final List<Unused> unused = new ArrayList<>();

        Sweep(Pair pair, Route.Structure structure) {
            this.pair = pair;
            this.structure = structure;
            this.dropped = new HashSet<>(structure.dropped());
        }

        List<Unused> unused() {
            for (Route.Assignment assignment : structure.assignments()) {
                // A factory that is given the whole source only makes the object.
                boolean isFactory = assignment.slot().member().marks().has(Mark.Factory.class);
                assignment
                        .value()
                        .paths()
                        .filter(path -> !path.isEmpty() || !isFactory)
                        .map(Property::path)
                        .forEach(read::add);
            }
            read.forEach(this::enterAbove);
            dropped.forEach(this::enterAbove);
            // A function that is given the whole source may use any of it.
            if (!read.contains("")) {
                walk("", pair.source());
            }
            structure.dropped().stream()
                    .filter(dropped::contains)
                    .forEach(path -> unused.add(new Unused(path, "", Unused.DROPPED)));
            if (structure.keys() != null) {
                addKeys(structure.keys());
            }
            return List.copyOf(unused);
        }

        private void enterAbove(String path) {
            for (int dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
                entered.add(path.substring(0, dot));
            }
        }

        private void addKeys(Route.Keys keys) {
            keys.known().stream()
                    .filter(key -> !read.contains(key) && !entered.contains(key))
                    .forEach(key -> unused.add(new Unused(key, "", IGNORED)));
            if (keys.othersAllowed()) {
                unused.add(new Unused("*", "", Unused.DROPPED_QUIETLY));
            }
        }

        private void walk(String prefix, Type type) {
            for (Property property : readable(pair, type)) {
                String path = prefix + property.name();
                if (read.contains(path)) {
                    continue;
                }
                if (entered.contains(path)) {
                    walk(path + ".", Wrapper.read(property.type()));
                } else {
                    unused.add(new Unused(path, property.type().toString(), fateOf(path, property)));
                }
            }
        }

        private String fateOf(String path, Property property) {
            if (dropped.remove(path)) {
                return Unused.DROPPED;
            }
            if (structure.related().stream().anyMatch(related -> related.name().equals(path))) {
                return "written by other messages";
            }
            if (path.equals(pair.hints().backReference())) {
                return "set by its holder";
            }
            boolean ignored = property.marks().every(Mark.Field.class).stream().anyMatch(Mark.Field::ignore);
            return !ignored && (property.isKey() || property.isLink()) ? "serves as an id" : IGNORED;
        }
    }
}
