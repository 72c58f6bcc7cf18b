package dev.coax.processor.search.connector;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Messages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plans one direction of a connector: the exposed types, and from a work list all that they lead to. */
abstract class Side<T> {
    final Workbench bench;
    final Holders holders;

    private final Pairings pairings;
    private final boolean reading;
    private final Map<Name, Optional<Pairings.Pairing>> needed = new HashMap<>();
    private final Deque<Pairings.Pairing> next = new ArrayDeque<>();
    private final List<Name> usedMessages = new ArrayList<>();
    private final Map<Name, List<String>> chains = new HashMap<>();
    private List<String> chain = List.of();

    Side(Workbench bench, boolean reading) {
        this.bench = bench;
        this.reading = reading;
        this.pairings = new Pairings(bench);
        this.holders = new Holders(bench, pairings);
    }

    abstract T plan(Pairings.Pairing pairing);

    /** Notes that a type is needed, perhaps by id. The reason completes "needed for". */
    Optional<Pairings.Pairing> need(Name type, boolean byId, String reason) {
        Optional<Pairings.Pairing> known = needed.computeIfAbsent(type, t -> {
            Optional<Pairings.Pairing> found = pairings.find(t, reading, "needed for " + reason);
            found.ifPresent(next::add);
            chains.put(t, Stream.concat(chain.stream(), Stream.of(reason)).toList());
            return found;
        });
        known.ifPresent(pairing -> {
            use(pairing.message(), byId);
            if (byId && bench.ownId(pairing.message()).isEmpty()) {
                bench.report(
                        Code.BAD_IDENTIFIER,
                        pairing.message() + " has no id of its own",
                        "mark its id with @Identifier",
                        "needed for " + reason);
            }
        });
        return known;
    }

    /** For each type, the reasons that lead to it from one of the connector's methods. */
    Map<Name, List<String>> chains() {
        return chains;
    }

    void use(Name message, boolean byId) {
        bench.require(message, reading, byId);
        usedMessages.add(message);
    }

    List<T> planAll() {
        List<T> all = new ArrayList<>();
        while (!next.isEmpty()) {
            chain = chains.getOrDefault(next.element().type(), List.of());
            all.add(plan(next.remove()));
        }
        usedMessages.stream()
                .distinct()
                .forEach(message -> bench.links(message).forEach(link -> checkParts(message, link)));
        return List.copyOf(all);
    }

    // Parts pair by position, so names that say otherwise would join the wrong records.
    private void checkParts(Name message, Link link) {
        Name linked = needed.getOrDefault(link.type(), Optional.empty())
                .map(Pairings.Pairing::message)
                .orElse(null);
        List<Property> id = linked == null ? List.of() : bench.ownId(linked);
        BiPredicate<Property, Property> alike =
                (part, own) -> Spelling.fold(part.name()).endsWith(Spelling.fold(own.name()));
        List<Property> parts = link.parts().stream().flatMap(this::withEmbedded).toList();
        boolean fits = id.isEmpty()
                || (id.size() == parts.size()
                        && IntStream.range(0, id.size())
                                .allMatch(i -> alike.test(parts.get(i), id.get(i))
                                        || id.stream().noneMatch(own -> alike.test(parts.get(i), own))));
        if (linked != null && !id.isEmpty()) {
            link.parts().forEach(part -> checkEmbedded(part, linked, id));
        }
        if (!fits) {
            bench.report(Diagnostic.of(
                    Code.BAD_IDENTIFIER,
                    link.parts().getFirst().site(),
                    "The link " + message + "." + link.name() + " does not match the id of " + linked + ", which is "
                            + Spelling.list(id),
                    "give the link the same parts in the same order, all with one key"));
        }
    }

    // An API may have both an id and a number, and the one is no way to look up the other.
    private void checkEmbedded(Property link, Name linked, List<Property> id) {
        Messages messages = bench.search.messages();
        Type embedded = heldBy(link);
        List<Property> given = messages.embeddedId(embedded);
        if (!given.isEmpty()
                && (namesNoId(given, messages.properties(Type.declared(linked)))
                        || namesNoId(id, messages.properties(embedded)))) {
            bench.report(Diagnostic.of(
                    Code.BAD_IDENTIFIER,
                    link.site(),
                    "The id of " + embedded + " is " + Spelling.list(given) + ", but that of " + linked + " is "
                            + Spelling.list(id),
                    "put @Identifier on the same properties in both"));
        }
    }

    private static boolean namesNoId(List<Property> id, List<Property> others) {
        return id.stream()
                .flatMap(part -> Spelling.matching(part.name(), others, Property::name).stream())
                .anyMatch(namesake -> !namesake.isKey());
    }

    private Type heldBy(Property link) {
        return Wrapper.read(bench.types.elementOf(link.type()).orElse(link.type()));
    }

    // An embedded message gives all the parts of a composite id.
    private Stream<Property> withEmbedded(Property part) {
        List<Property> embedded = bench.search.messages().embeddedId(heldBy(part));
        return embedded.size() > 1 ? embedded.stream() : Stream.of(part);
    }

    /** Reports the properties on the way to a link that the connector's package cannot read. */
    void checkReadable(LinkFinder.Found found) {
        found.hops().stream()
                .flatMap(hop -> hop instanceof ConnectorPlan.Hop.Get get ? get.path().stream() : Stream.empty())
                .filter(property -> !isReadable(property))
                .forEach(bench::reportHidden);
    }

    boolean isReadable(Property property) {
        String packageName = bench.scope.packageName();
        return property.member().isAccessibleFrom(packageName)
                && bench.types.hiddenIn(property.type(), packageName).isEmpty();
    }
}
