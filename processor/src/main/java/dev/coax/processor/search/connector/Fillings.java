package dev.coax.processor.search.connector;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Filled;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Plan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the properties of a message to which the writing conversion gives values. */
final class Fillings {
    private final Workbench bench;
    private final Plan plan;
    private final Pairings.Pairing pairing;
    private final Map<String, Property> getters = new HashMap<>();
    private final Map<String, Filled> filled = new LinkedHashMap<>();
    private final List<Route.Structure> structures = new ArrayList<>();
    private boolean isOpaque;

    Fillings(Workbench bench, Pairings.Pairing pairing, Predicate<Property> readable) {
        this.bench = bench;
        this.plan = bench.planner.plan();
        this.pairing = pairing;
        bench.properties(pairing.message()).stream()
                .filter(readable.and(getter -> getter.member().checked() == Member.Checked.NONE))
                .forEach(getter -> getters.put(getter.name(), getter));
        visit(pairing.conversion());
        if (isOpaque) {
            addEveryProperty();
        }
    }

    List<Filled> all() {
        boolean anySensitive = filled.values().stream().anyMatch(Filled::isSensitive)
                || holdsSensitive(Type.declared(pairing.message()));
        return filled.values().stream()
                .map(one -> one.getter() == null ? new Filled(one.name(), null, anySensitive) : one)
                .toList();
    }

    /** The natural keys that the message holds. A message of several shapes must hold one alike in each. */
    List<List<String>> naturalKeys() {
        if (isOpaque || structures.isEmpty()) {
            return List.of();
        }
        NaturalKeys keys = new NaturalKeys(bench, pairing.type());
        return keys.in(structures.getFirst()).stream()
                .filter(key -> getters.keySet().containsAll(key)
                        && structures.stream().allMatch(each -> keys.in(each).contains(key)))
                .toList();
    }

    /** Where the message holds the uses of one link. */
    ConnectorPlan.Outgoing.Linked holding(List<LinkFinder.Found> uses) {
        Set<String> properties = new LinkedHashSet<>();
        boolean isOptional = true;
        for (LinkFinder.Found use : uses) {
            Optional<String> property = Optional.ofNullable(use.outermost())
                    .filter(outermost -> !isGivenSource(outermost)
                            && structures.stream()
                                    .anyMatch(each -> each.assignments().contains(outermost)))
                    .map(outermost -> outermost.slot().name());
            properties.addAll(property.map(Set::of).orElse(filled.keySet()));
            isOptional &= property.isPresent() && use.use() instanceof LinkFinder.Direct direct && direct.mayBeEmpty();
        }
        return new ConnectorPlan.Outgoing.Linked(List.copyOf(properties), isOptional);
    }

    private void visit(Pair pair) {
        switch (plan.route(pair)) {
            case Route.Structure structure -> {
                structures.add(structure);
                structure.assignments().forEach(this::add);
            }
            case Route.Leaves leaves -> leaves.leaves().forEach(this::visit);
            case Route.Chain chain
            when chain.delegate().isPresent() -> visit(chain.delegate().get());
            default -> isOpaque = true;
        }
    }

    private void add(Route.Assignment assignment) {
        if (isGivenSource(assignment)) {
            isOpaque = true;
        } else if (!(assignment.value() instanceof Value.None)) {
            add(assignment.slot(), isFedSensitive(assignment.value()));
        }
    }

    // A factory that has the source may fill any property.
    private static boolean isGivenSource(Route.Assignment assignment) {
        return assignment.slot().member().marks().has(Mark.Factory.class)
                && assignment.value() instanceof Value.Read read
                && read.path().isEmpty();
    }

    private void addEveryProperty() {
        boolean isFedSensitive = isFedSensitive(Stream.of(pairing.conversion()));
        Stream.concat(Stream.of(pairing.message()), bench.types.permitted(pairing.message()).stream())
                .flatMap(name -> bench.search.messages().properties(Type.declared(name)).stream())
                .filter(property -> !property.isKey() || property.isLink())
                .forEach(property -> add(property, isFedSensitive));
        if (filled.isEmpty()) {
            String whole = Spelling.decapitalize(pairing.message().simple());
            filled.put(whole, new Filled(whole, null, isFedSensitive));
        }
    }

    private void add(Property property, boolean isFedSensitive) {
        String name = property.name();
        Property getter = getters.get(name);
        boolean isSensitive = isFedSensitive
                || isSensitive(property)
                || (getter != null && isSensitive(getter))
                || (filled.containsKey(name) && filled.get(name).isSensitive());
        filled.put(name, new Filled(name, getter, isSensitive));
    }

    private boolean isSensitive(Property property) {
        return property.isSensitive() || holdsSensitive(property.type());
    }

    private boolean isFedSensitive(Value value) {
        return value.paths().flatMap(List::stream).anyMatch(Property::isSensitive) || isFedSensitive(value.pairs());
    }

    private boolean isFedSensitive(Stream<Pair> pairs) {
        return plan.reachable(pairs, _ -> true).stream()
                .anyMatch(pair -> holdsSensitive(pair.source()) || holdsSensitive(pair.target()));
    }

    // As the type's own package sees it, which may be more than the connector does.
    private boolean holdsSensitive(Type type) {
        return Types.classesIn(type)
                .anyMatch(name ->
                        !name.isJdk() && bench.search.shapes(name.packageName()).holdsSensitive(type));
    }
}
