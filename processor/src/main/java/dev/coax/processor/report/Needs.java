package dev.coax.processor.report;

import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Graph;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Step;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.report.Facts.Hop;
import dev.coax.processor.report.Facts.Need;
import java.util.ArrayList;
import java.util.List;

/** Lists what a pair's target needs, and how each need is met. */
final class Needs {
    private final Types types;
    private final Hops hops;
    private final Graph graph;

    Needs(Types types, Hops hops, Graph graph) {
        this.types = types;
        this.hops = hops;
        this.graph = graph;
    }

    List<Need> of(Pair pair, Route route) {
        return switch (route) {
            case Route.None _ -> List.of();
            case Route.Structure structure -> {
                List<Need> needs = new ArrayList<>();
                addProperties(pair, structure, "", needs);
                addChecks(structure, needs);
                yield List.copyOf(needs);
            }
            case Route.Leaves leaves ->
                leaves.leaves().stream()
                        .map(leaf -> whole(leaf.source(), leaf.target(), hops.of(leaf)))
                        .toList();
            case Route.Constants constants -> constants(pair, constants);
            case Route.Whole whole -> List.of(need("", pair.target(), whole.value(), hopsOf(whole.value())));
            default -> List.of(whole(pair.source(), pair.target(), hops.inside(pair)));
        };
    }

    static Need whole(Type source, Type target, List<Hop> steps) {
        return new Need("", target.toString(), List.of(), source.toString(), "", steps);
    }

    private List<Need> constants(Pair pair, Route.Constants route) {
        List<Hop> refusal = List.of(Hop.check("refused", "the value is this constant"));
        return types.info(((Type.Declared) pair.source()).name()).components().stream()
                .map(constant -> new Need(
                        route.targets().getOrDefault(constant, ""),
                        "",
                        List.of(constant),
                        "",
                        "",
                        route.targets().containsKey(constant) ? List.of() : refusal))
                .toList();
    }

    /** Adds what can fail in a structure and belongs to no property. */
    private static void addChecks(Route.Structure structure, List<Need> needs) {
        List<Hop> checks = new ArrayList<>();
        for (Step.Call factory : Graph.calls(structure)) {
            checks.add(new Hop(factory.how(), factory.result().toString(), "the factory throws or gives null", ""));
        }
        if (structure.keys() != null && !structure.keys().othersAllowed()) {
            checks.add(Hop.check("no other keys", "the map has a key that nothing reads"));
        }
        if (!checks.isEmpty()) {
            needs.add(new Need("", "", List.of(), "", "", checks));
        }
    }

    private void addProperties(Pair pair, Route.Structure structure, String prefix, List<Need> needs) {
        for (Route.Assignment assignment : structure.assignments()) {
            String path = prefix + assignment.slot().name();
            Value value = assignment.value();
            if (value instanceof Value.Nested nested) {
                addProperties(pair, nested.structure(), path + ".", needs);
                continue;
            }
            List<Hop> steps = new ArrayList<>(hopsOf(value));
            if (structure.updating() != null && structure.updating().skipNulls() && value instanceof Value.Read) {
                if (steps.indexOf(Hops.REQUIRED) == 0) {
                    steps.remove(0);
                }
                steps.add(0, Hop.check("unless null", ""));
            }
            if (!structure.isSetLate(assignment) && graph.leadsBack(value, pair)) {
                steps.add(Hop.check("recursive", "the data has a cycle that no setter closes"));
            }
            needs.add(need(path, assignment.slot().type(), value, steps));
        }
    }

    private List<Hop> hopsOf(Value value) {
        if (value instanceof Value.Related related) {
            // The connector finds the objects itself, so none of them is null.
            return hops.of(related.flow()).stream()
                    .filter(hop -> !hop.equals(Hops.REQUIRED))
                    .toList();
        }
        List<Hop> steps = value.flows().flatMap(flow -> hops.of(flow).stream()).toList();
        // The build has read a literal already, unless it takes a user's function.
        return value instanceof Value.Literal
                ? steps.stream().filter(hop -> !hop.conversion().isEmpty()).toList()
                : steps;
    }

    private static Need need(String property, Type type, Value value, List<Hop> steps) {
        List<String> from = value.paths()
                .map(path -> path.isEmpty() ? "." : Property.path(path))
                .distinct()
                .toList();
        String fromType = from.size() == 1
                ? value.flows()
                        .findFirst()
                        .map(Flow::source)
                        .map(Type::toString)
                        .orElse("")
                : "";
        return new Need(property, type.toString(), from, fromType, noteOn(value), steps);
    }

    private static String noteOn(Value value) {
        return switch (value) {
            case Value.Read _ -> "";
            case Value.Literal literal -> "constant " + Words.quoted(literal.text());
            case Value.Related related -> "each " + related.element() + " that is linked to this id";
            case Value.Owner owner -> "the id of the " + owner.owner() + " that holds it";
            case Value.Composite _ -> "the object with this composite id";
            default -> value == Value.None.MISSING ? Need.MISSING : Words.kindOf(value);
        };
    }
}
