package dev.coax.migrate.engine;

import dev.coax.runtime.connect.Graph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which kinds link to which. */
final class Dependencies {
    private final Kinds kinds;

    Dependencies(Kinds kinds) {
        this.kinds = kinds;
    }

    /** Each after those that it links to, as far as cycles allow. */
    List<RecordKind> inOrder(List<RecordKind> declared) {
        Graph<RecordKind> firm = new Graph<>(kind -> needs(kind, true));
        return new Graph<RecordKind>(kind -> needs(kind, false))
                .components(declared).stream()
                        .flatMap(cycle -> firm.components(cycle).stream())
                        .flatMap(List::stream)
                        .toList();
    }

    /** The last kind whose records could be in a cycle in which no link can be left empty. */
    @Nullable
    RecordKind lastInClosedCycle() {
        Graph<RecordKind> graph = new Graph<>(kind -> needs(kind, true));
        List<RecordKind> cyclic = graph.components(kinds.records).stream()
                .filter(graph::isCyclic)
                .flatMap(List::stream)
                .toList();
        return kinds.records.reversed().stream()
                .filter(cyclic::contains)
                .findFirst()
                .orElse(null);
    }

    /** Whether the owner of these elements may be found in the target, and so bring them along. */
    boolean isOwnedByKey(Kind element) {
        Set<Kind> met = new HashSet<>(Set.of(element));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (RecordKind owner : kinds.records) {
                if (owner.writer.owned().stream()
                        .anyMatch(owned -> met.contains(kinds.of(owned.reach().target())))) {
                    if (!owner.naturalKeys.isEmpty()) {
                        return true;
                    }
                    grew |= met.add(owner);
                }
            }
        }
        return false;
    }

    /** A failed record whose earlier version in the target could link to one of this kind, if there is one. */
    @Nullable
    String outdatedLinkTo(Kind linked) {
        for (Kind kind : kinds.all()) {
            String key = kind.outdated;
            if (key != null && linksOf(kind).contains(linked)) {
                return Item.isId(key + ' ') ? kind.origin(key) : "a record of " + kind.name;
            }
        }
        return null;
    }

    private List<Kind> linksOf(Kind kind) {
        return switch (kind) {
            case JoinKind join -> List.of(join.owner, join.element);
            case RecordKind record -> List.copyOf(needs(record, false));
        };
    }

    private List<RecordKind> needs(RecordKind kind, boolean onlyRequired) {
        List<RecordKind> needed = new ArrayList<>();
        kind.owners.forEach(owning -> needed.add(owning.owner));
        Stream.concat(Stream.of(kind), kind.embedded.stream()).forEach(part -> {
            if (part instanceof RecordKind record) {
                record.links.stream()
                        .filter(link -> !onlyRequired || !record.canPostpone(link))
                        .map(link -> kinds.of(link.reach().target()))
                        // An embedded element's reference to its holder is no cycle.
                        .filter(linked -> record == kind || (!onlyRequired && linked != kind))
                        .forEach(needed::add);
            } else if (!onlyRequired) {
                needed.add(((JoinKind) part).element);
            }
        });
        return needed;
    }
}
