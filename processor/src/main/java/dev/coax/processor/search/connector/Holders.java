package dev.coax.processor.search.connector;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the message that holds an ontology type's collection: the elements' own, or a join table. */
final class Holders {
    private final Workbench bench;
    private final Pairings pairings;

    /**
     * A message whose link names the owner of a collection.
     *
     * @param element a join table's link to the element, or null if the message is the element's
     */
    record Holder(Name message, Link owner, @Nullable Link element) {
        @Override
        public String toString() {
            return message + "." + owner.name();
        }
    }

    Holders(Workbench bench, Pairings pairings) {
        this.bench = bench;
        this.pairings = pairings;
    }

    /** The messages that could hold the collection. One that names it as its inverse rules out the others. */
    List<Holder> candidates(Name owner, String property, Name element, boolean reading) {
        List<Name> own = pairings.messagesOf(element, reading);
        List<Holder> all = new ArrayList<>();
        // The other direction's message counts too, so that the direction that is missing gets reported.
        for (Name message : own.isEmpty() ? pairings.messagesOf(element, !reading) : own) {
            bench.links(message).stream()
                    .filter(link -> link.type().equals(owner))
                    .forEach(link -> all.add(new Holder(message, link, null)));
        }
        for (Name message : bench.messages) {
            List<Link> links = single(message);
            if (links.size() == 2
                    && !bench.types.info(message).marks().has(Mark.Coerces.class)
                    && !own.contains(message)) {
                for (int i = 0; i < 2; i++) {
                    if (links.get(i).type().equals(owner)
                            && links.get(1 - i).type().equals(element)) {
                        all.add(new Holder(message, links.get(i), links.get(1 - i)));
                    }
                }
            }
        }
        List<Holder> naming = all.stream()
                .filter(holder -> holder.owner().inverse().equals(property))
                .toList();
        if (!naming.isEmpty()) {
            return naming;
        }
        all.removeIf(holder -> !holder.owner().inverse().isEmpty());
        // A collection of links is the last resort.
        List<Holder> single =
                all.stream().filter(holder -> !isMany(holder.owner())).toList();
        List<Holder> free = single.isEmpty() ? all : single;
        // Only between the two sides of a join table does a name decide.
        List<Holder> alike = free.stream()
                .filter(holder -> holder.element() != null && holder.element().givesNameTo(property))
                .toList();
        return alike.size() == 1
                        && free.stream()
                                .allMatch(holder ->
                                        holder.message().equals(alike.getFirst().message()))
                ? alike
                : free;
    }

    /** The one holder among the candidates, which no other collection of the owner has taken. */
    Optional<Holder> choose(List<Holder> candidates, Name owner, String property, Map<String, String> taken) {
        String fix = "say inverse = \"" + property + "\" in the @Identifier of the link that names its owner";
        if (candidates.size() > 1) {
            bench.report(
                    Code.BAD_RELATION,
                    owner + "." + property + " could be held by any of " + Spelling.list(candidates),
                    fix);
            return Optional.empty();
        }
        Holder holder = candidates.getFirst();
        String other = taken.putIfAbsent(holder.toString(), property);
        if (other != null) {
            bench.report(
                    Code.BAD_RELATION,
                    holder + " could hold both " + owner + "." + other + " and " + owner + "." + property,
                    fix);
            return Optional.empty();
        }
        return Optional.of(holder);
    }

    /** The properties of a join table that are neither links nor its id. */
    static List<Property> extras(List<Property> properties) {
        return properties.stream()
                .filter(p -> !p.isLink()
                        && !p.isKey()
                        && p.marks().every(Mark.Field.class).stream().noneMatch(f -> f.ignore() || f.has("constant")))
                .toList();
    }

    boolean isMany(Link link) {
        return bench.types.isContainer(Wrapper.read(link.parts().getFirst().type()));
    }

    private List<Link> single(Name message) {
        return bench.links(message).stream().filter(link -> !isMany(link)).toList();
    }
}
