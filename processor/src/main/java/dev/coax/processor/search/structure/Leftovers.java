package dev.coax.processor.search.structure;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Declaration;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Dictionaries;
import dev.coax.processor.search.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The source's properties that a structure does not read, and which of those are lost. */
final class Leftovers {
    private final Attempt attempt;
    private final Directives directives;
    private final Set<String> read = new HashSet<>();
    private final Set<String> entered = new HashSet<>();
    private final List<String> dropped = new ArrayList<>();
    private final List<Property> related = new ArrayList<>();

    Leftovers(Attempt attempt, Directives directives, Route.Structure structure) {
        this.attempt = attempt;
        this.directives = directives;
        // A factory that is given the source is only there to make the object, so the rest must still arrive.
        structure.assignments().stream()
                .flatMap(a -> a.value()
                        .paths()
                        .filter(path ->
                                !path.isEmpty() || !a.slot().member().marks().has(Mark.Factory.class)))
                .forEach(path -> {
                    read.add(Property.path(path));
                    IntStream.range(1, path.size())
                            .forEach(length -> entered.add(Property.path(path.subList(0, length))));
                });
        // A function that is given the whole source may use any of it.
        if (!read.contains("")) {
            sweep(List.of(), attempt.source());
        }
    }

    List<String> dropped() {
        return List.copyOf(dropped);
    }

    List<Property> related() {
        return List.copyOf(related);
    }

    /** For a map, only the data can tell what is dropped, so its conversion must know which keys to expect. */
    Route.@Nullable Keys keys() {
        if (!Dictionaries.isRead(attempt.types(), attempt.source()) || read.contains("")) {
            return null;
        }
        List<String> known = Stream.concat(read.stream(), directives.ignored().stream())
                .map(path -> Paths.split(path).getFirst())
                .distinct()
                .sorted()
                .toList();
        Declaration root = attempt.pair().root();
        boolean othersAllowed =
                (root != null && root.goal() != null && root.goal().marks().has(Mark.DropsAllowed.class))
                        || isWrittenFor(Mark.DropsAllowed.class);
        return new Route.Keys(known, othersAllowed);
    }

    /** Whether the conversion goes into the class of a type that has this mark. */
    private boolean isWrittenFor(Class<? extends Mark> mark) {
        Scope scope = attempt.pair().scope();
        return scope.providers().stream()
                .anyMatch(name -> name.generated("Impl").equals(scope.home())
                        && attempt.types().info(name).marks().has(mark));
    }

    private void sweep(List<Property> base, Type type) {
        List<Property> readable = attempt.shapes().readable(type);
        for (Property property : readable) {
            List<Property> path = Paths.join(base, List.of(property));
            String dotted = Property.path(path);
            if (read.contains(dotted)
                    || directives.isExcused(path)
                    || dotted.equals(attempt.hints().backReference())) {
                continue;
            }
            if (entered.contains(dotted)
                    || (attempt.search().bundles().isBundle(type) && directives.ignoresBelow(path))) {
                sweep(path, Wrapper.read(property.type()));
            } else if (base.isEmpty() && isRelated(property)) {
                related.add(property);
            } else if (!isOnlyForLinking(property, type, readable)) {
                dropped.add(dotted);
            }
        }
    }

    private boolean isRelated(Property property) {
        Messages messages = attempt.search().messages();
        return attempt.types().isContainer(Wrapper.read(property.type()))
                && messages.hasOwnId(attempt.target(), attempt.source())
                && messages.relatedElement(
                                attempt.pair().scope(), ((Type.Declared) attempt.source()).name(), property.type())
                        .isPresent();
    }

    // An own id, or a link to the owner of a collection that the target is in.
    private boolean isOnlyForLinking(Property property, Type type, List<Property> readable) {
        Messages messages = attempt.search().messages();
        if (!property.isLink()) {
            return property.isKey()
                    && (messages.hasOwnId(type, attempt.target()) || isWrittenFor(Mark.Warehouse.class));
        }
        List<Link> links = Link.among(readable);
        return links.stream()
                .anyMatch(link -> link.has(property) && messages.namesOwner(link, links, attempt.target()));
    }
}
