package dev.coax.processor.search.structure;

import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.shape.JsonNames;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.Shapes;
import dev.coax.processor.search.Attempt;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The values that one frame offers by name: exactly, else ignoring case and underscores, else by flattening. */
final class Offers {
    private final Shapes shapes;
    private final Directives directives;
    private final List<List<Property>> paths = new ArrayList<>();
    private final List<List<Property>> spread = new ArrayList<>();
    private final Map<String, List<List<Property>>> byFoldedName = new HashMap<>();
    private final Map<String, List<List<Property>>> byWireName = new HashMap<>();
    private final Map<String, List<List<Property>>> linksByCounterpart = new HashMap<>();

    Offers(Attempt attempt, Directives directives, Frame frame, Type target) {
        this.shapes = attempt.shapes();
        this.directives = directives;
        for (Frame view : Views.of(attempt, frame)) {
            offer(view.base(), view.type());
            spread.add(view.base());
        }
        for (List<Property> path : directives.spreadAt(frame.base())) {
            if (!spread.contains(path)) {
                spread.add(path);
                offer(path, Wrapper.read(path.getLast().type()));
            }
        }
        for (Property property : shapes.readable(frame.type())) {
            if (directives.spreads(property, frame.type(), target) && !spread.contains(frame.pathTo(property))) {
                spread.add(frame.pathTo(property));
                offer(frame.pathTo(property), Wrapper.read(property.type()));
            }
        }
    }

    private void offer(List<Property> base, Type type) {
        List<Property> readable = shapes.readable(type);
        for (Property property : readable) {
            List<Property> path = Paths.join(base, List.of(property));
            if (directives.isOffered(path)) {
                paths.add(path);
                file(byFoldedName, property.name(), path);
                String wireName = JsonNames.in(property.marks());
                if (wireName != null) {
                    file(byWireName, JsonNames.fold(wireName), path);
                }
            }
        }
        for (Link link : Link.among(readable)) {
            List<Property> path = Paths.join(base, link.parts().subList(0, 1));
            if (directives.isOffered(path)) {
                link.counterparts().stream()
                        .map(Spelling::fold)
                        .distinct()
                        .forEach(name -> file(linksByCounterpart, name, path));
            }
        }
    }

    private static void file(Map<String, List<List<Property>>> index, String name, List<Property> path) {
        index.computeIfAbsent(Spelling.fold(name), key -> new ArrayList<>()).add(path);
    }

    /** The paths that fit a name best. More than one is an ambiguity. */
    List<List<Property>> named(String name, boolean isBoolean) {
        String folded = Spelling.fold(name);
        List<List<Property>> found = Spelling.matching(
                name,
                byFoldedName.getOrDefault(folded, List.of()),
                path -> path.getLast().name());
        if (found.isEmpty() && isBoolean) {
            boolean isQuestion = Spelling.hasPrefix(name, "is");
            found = byFoldedName.getOrDefault(isQuestion ? folded.substring(2) : "is" + folded, List.of()).stream()
                    .filter(path ->
                            isQuestion || Spelling.hasPrefix(path.getLast().name(), "is"))
                    .toList();
        }
        return found.isEmpty() ? linksByCounterpart.getOrDefault(folded, List.of()) : found;
    }

    /** The paths that fit a property where Jackson's name is taken for it, for them, or for both. */
    List<List<Property>> namedOnTheWire(String name, String wireName) {
        if (byWireName.isEmpty() && name.equals(wireName)) {
            return List.of();
        }
        Set<List<Property>> found = new LinkedHashSet<>(byWireName.getOrDefault(Spelling.fold(name), List.of()));
        if (!name.equals(wireName)) {
            String folded = JsonNames.fold(wireName);
            found.addAll(byWireName.getOrDefault(folded, List.of()));
            found.addAll(byFoldedName.getOrDefault(folded, List.of()));
        }
        return List.copyOf(found);
    }

    /** The paths whose names together spell the name: {@code customer.name}, for {@code customerName}. */
    List<List<Property>> flattened(String name) {
        List<List<Property>> found = new ArrayList<>();
        paths.forEach(path -> descend(path, Spelling.fold(name), found));
        return found;
    }

    private void descend(List<Property> path, String rest, List<List<Property>> found) {
        String own = Spelling.fold(path.getLast().name());
        if (own.equals(rest)) {
            found.add(path);
        } else if (!own.isEmpty() && rest.startsWith(own)) {
            for (Property next : shapes.readable(Wrapper.read(path.getLast().type()))) {
                List<Property> longer = Paths.join(path, List.of(next));
                if (directives.isOffered(longer)) {
                    descend(longer, rest.substring(own.length()), found);
                }
            }
        }
    }

    /** Whether some name starts with this one, as {@code customerName} does with {@code customer}. */
    boolean anyStartsWith(String name) {
        String folded = Spelling.fold(name);
        return Stream.of(byFoldedName, byWireName, linksByCounterpart)
                .flatMap(index -> index.keySet().stream())
                .anyMatch(offered -> offered.startsWith(folded));
    }

    /** The keys of a map that is made of all these values, but for those that the directives put under another. */
    List<String> keys(Collection<List<Directive>> directed) {
        List<List<Property>> taken = directed.stream()
                .flatMap(List::stream)
                .flatMap(d -> Stream.ofNullable(d.from()))
                .toList();
        return paths.stream()
                .filter(path -> !spread.contains(path) && !taken.contains(path))
                .map(path -> path.getLast().name())
                .toList();
    }

    List<String> names() {
        return paths.stream().map(Property::path).toList();
    }
}
