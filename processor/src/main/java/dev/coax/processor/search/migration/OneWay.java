package dev.coax.processor.search.migration;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.connector.Coverage;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds what one side of a sync gives the other and is never given itself, such as a number that it assigns. */
final class OneWay {
    /** The properties of the ontology that the source's own messages are not written from. */
    private final Set<Coverage.Gap> unwritten = new HashSet<>();

    private OneWay(Party source) {
        Coverage written = new Coverage(source.planner());
        source.plan().writers().forEach(writer -> written.add(writer.conversion()));
        written.gaps().stream().filter(gap -> !written.isReadSomewhere(gap)).forEach(unwritten::add);
        for (ConnectorPlan.Writer writer : source.plan().writers()) {
            writer.relations().forEach(relation -> unwritten.remove(new Coverage.Gap(writer.type(), relation.name())));
        }
    }

    /** By type, the properties of the target's message that hold nothing else. */
    static Map<Name, List<String>> of(Party source, Party target) {
        OneWay oneWay = new OneWay(source);
        Map<Name, List<String>> found = new TreeMap<>();
        for (ConnectorPlan.Writer writer : target.plan().writers()) {
            if (routeOf(writer.conversion(), target) instanceof Route.Structure structure) {
                found.put(
                        writer.type(),
                        structure.assignments().stream()
                                .filter(assignment -> oneWay.fills(writer.type(), assignment))
                                .map(assignment -> assignment.slot().name())
                                .toList());
            }
        }
        found.values().removeIf(List::isEmpty);
        return found;
    }

    private static Route routeOf(Pair pair, Party party) {
        Route route = party.planner().plan().route(pair);
        return route instanceof Route.Chain chain && chain.delegate().isPresent()
                ? routeOf(chain.delegate().get(), party)
                : route;
    }

    private boolean fills(Name type, Route.Assignment assignment) {
        List<List<Property>> paths = assignment.value().paths().toList();
        return !paths.isEmpty() && paths.stream().allMatch(path -> isUnwritten(type, path));
    }

    private boolean isUnwritten(Name holder, List<Property> path) {
        if (path.isEmpty()) {
            return false;
        }
        return unwritten.contains(new Coverage.Gap(holder, path.getFirst().name()))
                || (Wrapper.read(path.getFirst().type()) instanceof Type.Declared next
                        && isUnwritten(next.name(), path.subList(1, path.size())));
    }
}
