package dev.coax.processor.search.migration;

import dev.coax.processor.model.Name;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.connector.Coverage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what one connector reads, or could, and another does not write. */
final class Leavings {
    private final Party source;
    private final Party target;
    private final Coverage read;
    private final Coverage written;

    private Leavings(Party source, Party target) {
        this.source = source;
        this.target = target;
        this.read = new Coverage(source.planner());
        this.written = new Coverage(target.planner());
        target.plan().writers().forEach(writer -> written.add(writer.conversion()));
        // What is read may bring along further types, whose objects it converts.
        List<ConnectorPlan.Reader> arriving = List.of();
        int known;
        do {
            known = arriving.size();
            arriving = source.plan().readers().stream().filter(this::arrives).toList();
            arriving.forEach(reader -> read.add(reader.conversion()));
        } while (arriving.size() > known);
    }

    /** The properties of the source's messages, then those of the ontology, then whole types. */
    static List<String> of(Party source, Party target) {
        Leavings leavings = new Leavings(source, target);
        return Stream.of(leavings.ofMessages(), leavings.ofJoinTables(), leavings.ofOntology(), leavings.types())
                .flatMap(names -> names.map(Object::toString))
                .distinct()
                .toList();
    }

    private Stream<Coverage.Gap> ofMessages() {
        Set<Coverage.Gap> ids = ids();
        return read.gaps().stream().filter(gap -> !ids.contains(gap) && !isOwnId(gap));
    }

    private boolean isOwnId(Coverage.Gap gap) {
        return properties(gap.holder()).stream()
                .anyMatch(property -> property.name().equals(gap.property()) && property.isKey());
    }

    /** The links that fill their owners' collections, and so arrive although no conversion reads them. */
    private Set<Coverage.Gap> ids() {
        Set<Coverage.Gap> ids = new HashSet<>();
        relations().forEach(relation -> {
            if (relation instanceof ConnectorPlan.Incoming.Inverse inverse) {
                inverse.owner().link().parts().forEach(p -> ids.add(new Coverage.Gap(inverse.message(), p.name())));
            } else if (relation instanceof ConnectorPlan.Incoming.InverseOfMany many) {
                ids.add(new Coverage.Gap(many.message(), many.link()));
            }
        });
        return ids;
    }

    private Stream<Coverage.Gap> ofJoinTables() {
        return joinTables()
                .flatMap(table -> properties(table).stream()
                        .filter(property -> !property.isKey() && !property.isLink())
                        .map(property -> new Coverage.Gap(table, property.name())));
    }

    // An embedded value must be whole in each place, whereas a record may arrive in parts, from several.
    private Stream<Coverage.Gap> ofOntology() {
        Set<Coverage.Gap> held = target.plan().writers().stream()
                .flatMap(writer ->
                        writer.relations().stream().map(relation -> new Coverage.Gap(writer.type(), relation.name())))
                .collect(Collectors.toSet());
        return written.gaps().stream()
                .filter(gap -> !held.contains(gap) && !(isRecord(gap.holder()) && written.isReadSomewhere(gap)));
    }

    private boolean isRecord(Name type) {
        return target.writes(type) || source.reader(type).isPresent();
    }

    private Stream<Name> types() {
        Set<Name> used = new HashSet<>(joinTables().toList());
        source.plan().readers().forEach(reader -> used.add(reader.message()));
        source.plan().writers().forEach(writer -> {
            used.add(writer.message());
            writer.relations().stream()
                    .flatMap(relation -> relation.sink() instanceof ConnectorPlan.Outgoing.Joined joined
                            ? Stream.of(joined.message())
                            : Stream.empty())
                    .forEach(used::add);
        });
        return Stream.concat(
                source.plan().readers().stream().filter(r -> !arrives(r)).map(ConnectorPlan.Reader::type),
                source.plan().parameters().stream()
                        .map(ConnectorPlan.Parameter::message)
                        .filter(message -> !used.contains(message)));
    }

    private boolean arrives(ConnectorPlan.Reader reader) {
        return target.writes(reader.type()) || written.reaches(reader.type()) || read.reaches(reader.type());
    }

    private Stream<Name> joinTables() {
        return relations()
                .flatMap(relation -> relation instanceof ConnectorPlan.Incoming.Joined joined
                        ? Stream.of(joined.message())
                        : Stream.empty());
    }

    private Stream<ConnectorPlan.Incoming.Source> relations() {
        return source.plan().readers().stream()
                .flatMap(reader -> reader.relations().stream())
                .map(ConnectorPlan.Incoming::source);
    }

    private List<Property> properties(Name type) {
        Search search = source.planner().search();
        return search.messages().properties(search.types().info(type).any());
    }
}
