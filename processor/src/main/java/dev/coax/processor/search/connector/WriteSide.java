package dev.coax.processor.search.connector;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans the pushes of a connector. */
final class WriteSide extends Side<ConnectorPlan.Writer> {
    private final Map<String, Value.Owner> awaitingOwner = new TreeMap<>();
    private final Set<String> owned = new HashSet<>();

    WriteSide(Workbench bench) {
        super(bench, false);
    }

    @Override
    List<ConnectorPlan.Writer> planAll() {
        List<ConnectorPlan.Writer> writers = super.planAll();
        awaitingOwner.forEach((link, value) -> {
            if (!owned.contains(link)
                    && writers.stream().anyMatch(writer -> writer.type().equals(value.owner()))) {
                bench.report(
                        Code.BAD_RELATION,
                        "Nothing fills the link " + link,
                        "leave the collection out of the message for " + value.owner()
                                + ", or give the element a reference to its owner");
            }
        });
        return writers;
    }

    @Override
    ConnectorPlan.Writer plan(Pairings.Pairing pairing) {
        Map<String, String> taken = new HashMap<>();
        Set<ConnectorPlan.Outgoing> relations = new LinkedHashSet<>();
        Fillings fillings = new Fillings(bench, pairing, this::isReadable);
        List<LinkFinder.Found> all = LinkFinder.in(bench, pairing);
        // The runtime knows a link by its name, which the parts of an id, and the leaves of a sealed type, share.
        Map<String, List<LinkFinder.Found>> links = all.stream()
                .filter(found -> found.use() instanceof LinkFinder.Direct)
                .collect(Collectors.groupingBy(LinkFinder.Found::name));
        for (LinkFinder.Found found : all) {
            checkReadable(found);
            if (found.use() instanceof LinkFinder.Direct direct) {
                relations.add(linked(
                        pairing, found, direct, fillings.holding(Objects.requireNonNull(links.get(found.name())))));
            } else if (found.use() instanceof LinkFinder.Owner owner) {
                String link = pairing.message() + "." + owner.value().link();
                awaitingOwner.put(link, owner.value());
                need(owner.value().owner(), true, "the link " + link);
            } else if (found.use() instanceof LinkFinder.Left left) {
                held(pairing, found, left.collection(), taken).ifPresent(relations::add);
            }
        }
        List<Value.Read> id = bench.idOf(pairing.message(), bench.ownId(pairing.message()));
        return new ConnectorPlan.Writer(
                pairing.type(),
                pairing.message(),
                pairing.conversion(),
                id,
                List.copyOf(relations),
                Mutables.in(bench, pairing.conversion(), this::isReadable),
                fillings.all(),
                fillings.naturalKeys(),
                Inspection.of(bench, pairing, List.copyOf(relations)));
    }

    private ConnectorPlan.Outgoing linked(
            Pairings.Pairing pairing,
            LinkFinder.Found found,
            LinkFinder.Direct direct,
            ConnectorPlan.Outgoing.Linked sink) {
        String link = pairing.type() + "." + found.name();
        need(direct.target(), true, "the link " + link);
        if (!bench.search.subtyping().isFree(direct.held(), Type.declared(direct.target()))) {
            bench.report(
                    Code.BAD_RELATION,
                    link + " holds " + direct.held() + ", but its message links to " + direct.target(),
                    "name " + direct.held() + " in the link's @Identifier, or hold the " + direct.target()
                            + " itself in the ontology",
                    "a converted copy has no identity, so it could not be written once");
        }
        return new ConnectorPlan.Outgoing(found.name(), direct.target(), found.hops(), sink);
    }

    private Optional<ConnectorPlan.Outgoing> held(
            Pairings.Pairing pairing, LinkFinder.Found found, Property collection, Map<String, String> taken) {
        Container container =
                bench.types.container(Wrapper.read(collection.type())).orElseThrow();
        Name element = ((Type.Declared) container.element().bound()).name();
        String name = collection.member().owner() + "." + collection;
        List<Holdings.Holder> candidates =
                found.hops().isEmpty() && !container.form().isSingleUse()
                        ? holders.candidates(pairing.type(), collection.name(), element, false)
                        : List.of();
        if (candidates.isEmpty()) {
            bench.report(
                    Code.DROPPED,
                    bench.connector + " drops " + name + ", which none of its messages holds",
                    "list a message for " + element + " that links to its owner, or say @Field(value = \"" + collection
                            + "\", ignore = true) on " + pairing.message());
            return Optional.empty();
        }
        List<ConnectorPlan.Hop> hops =
                List.of(new ConnectorPlan.Hop.Get(List.of(collection)), new ConnectorPlan.Hop.Each(container));
        checkReadable(new LinkFinder.Found(hops, found.use(), null, null));
        return holders.choose(candidates, pairing.type(), collection.name(), taken)
                .map(holder -> {
                    need(pairing.type(), true, name);
                    Optional<Pairings.Pairing> elements = need(element, holder.element() != null, name);
                    ConnectorPlan.Outgoing.Sink sink =
                            holder.element() == null ? owning(holder, elements, name) : joining(holder, name);
                    return new ConnectorPlan.Outgoing(collection.name(), element, hops, sink);
                });
    }

    private ConnectorPlan.Outgoing.Sink owning(
            Holdings.Holder holder, Optional<Pairings.Pairing> elements, String collection) {
        owned.add(holder.toString());
        List<LinkFinder.Found> filling = elements.stream()
                .flatMap(pairing -> LinkFinder.in(bench, pairing).stream())
                .filter(found -> found.top() != null
                        && holder.owner().has(found.top().assignment().slot()))
                .toList();
        if (elements.isPresent() && filling.isEmpty()) {
            bench.report(
                    Code.BAD_RELATION,
                    holder + " holds " + collection + ", but is not written",
                    "take ignore or constant off it");
        }
        if (holders.isMany(holder.owner()) && !filling.isEmpty()) {
            return new ConnectorPlan.Outgoing.Listed(filling.getFirst().hops());
        }
        List<Property> backReference = filling.stream()
                .flatMap(found -> found.hops().stream().limit(1))
                .flatMap(hop -> hop instanceof ConnectorPlan.Hop.Get get ? Stream.of(get.path()) : Stream.empty())
                .findFirst()
                .orElse(List.of());
        return new ConnectorPlan.Outgoing.Owned(holder.owner().name(), backReference);
    }

    private ConnectorPlan.Outgoing.Sink joining(Holdings.Holder holder, String collection) {
        use(holder.message(), false);
        Route.Structure row = bench.plan(
                holder.message(), attempt -> JoinRows.plan(attempt, bench, holder, collection), Route::pairs);
        return new ConnectorPlan.Outgoing.Joined(
                holder.message(),
                row,
                bench.idOf(holder.message(), holder.owner()),
                bench.idOf(holder.message(), Objects.requireNonNull(holder.element())));
    }
}
