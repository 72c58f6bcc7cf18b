package dev.coax.processor.search;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.shape.Shapes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells messages from ontology types, and knows which messages link to which types. */
public final class Messages {
    private final Types types;
    private final Function<String, Shapes> shapes;
    private final Collection<Name> compiled;
    private @Nullable Map<Name, List<Name>> linkingTo;

    Messages(Types types, Function<String, Shapes> shapes, Collection<Name> compiled) {
        this.types = types;
        this.shapes = shapes;
        this.compiled = compiled;
    }

    /** A type's properties, as its own package sees them. */
    public List<Property> properties(Type type) {
        return type instanceof Type.Declared declared
                ? shapes.apply(declared.name().packageName()).readable(type)
                : List.of();
    }

    /** Whether it has an {@code @XmlID}, so that an {@code @XmlIDREF} may link to it. */
    public boolean hasXmlId(Type type) {
        for (Property property : properties(type)) {
            if (property.isXmlId()) {
                return true;
            }
        }
        return false;
    }

    public boolean holdsLinks(Type type) {
        return properties(type).stream().anyMatch(Property::isLink);
    }

    /**
     * Whether a type's {@code @Identifier} properties are a message's own id, which needs no counterpart, rather than
     * an ontology type's natural key, which does. What a link points at is no message; otherwise, of two types, the one with more signs of a message is.
     */
    public boolean hasOwnId(Type type, Type other) {
        return properties(type).stream().anyMatch(Property::isKey)
                && !(type instanceof Type.Declared declared && linkingTo().containsKey(declared.name()))
                && signs(type) > 0
                && signs(type) >= signs(other);
    }

    /** The parts of the id of a message that a link holds in place of an id. What a link points at is no message. */
    public List<Property> embeddedId(Type type) {
        List<Property> id = properties(type).stream().filter(Property::isKey).toList();
        return id.isEmpty() || linkingTo().containsKey(((Type.Declared) type).name()) ? List.of() : id;
    }

    private int signs(Type type) {
        List<Property> keys = properties(type).stream().filter(Property::isKey).toList();
        Marks marks = type instanceof Type.Declared declared
                ? types.info(declared.name()).marks()
                : Marks.NONE;
        return (holdsLinks(type) || marks.has(Mark.Row.class) || keys.stream().anyMatch(Property::isXmlId) ? 4 : 0)
                + (keys.stream().anyMatch(key -> key.name().matches("id|uuid|key|.*(Id|ID|_id|Key)")) ? 2 : 0)
                + (!keys.isEmpty() && marks.has(Mark.Coerces.class) ? 1 : 0);
    }

    /** Whether a link, among those of its message, names the owner of a collection of the given elements. */
    public boolean namesOwner(Link link, List<Link> all, Type element) {
        return properties(types.info(link.type()).any()).stream()
                .filter(p -> types.elementOf(p.type())
                        .filter(e -> e.plain().equals(element.plain()))
                        .isPresent())
                .anyMatch(p -> link.inverse().isEmpty()
                        ? all.stream()
                                .noneMatch(other -> other.type().equals(link.type())
                                        && other.inverse().equals(p.name()))
                        : link.inverse().equals(p.name()));
    }

    /**
     * The type of a collection's elements, if some message could hold that collection for its owner: the element's, by
     * a link to the owner, or a join table's. Only a connector can tell for certain, and does.
     */
    public Optional<Name> relatedElement(Scope scope, Name owner, Type collection) {
        return types.elementOf(collection)
                .filter(element ->
                        types.isStructured(element) && element.parts().isEmpty())
                .map(element -> ((Type.Declared) element).name())
                .filter(element -> Stream.concat(
                                linkingTo().getOrDefault(owner, List.of()).stream(),
                                scope.providers().stream()
                                        .filter(name -> linksTo(name).contains(owner)))
                        .anyMatch(message -> mayHold(message, owner, element)));
    }

    private boolean mayHold(Name message, Name owner, Name element) {
        List<Type> counterparts = types.info(message)
                .marks()
                .first(Mark.Coerces.class)
                .map(Mark.Coerces::counterparts)
                .orElse(List.of());
        boolean isOwners = counterparts.stream().anyMatch(type -> type.is(owner));
        return counterparts.isEmpty()
                || counterparts.stream().anyMatch(type -> type.is(element))
                || (!isOwners && linksTo(message).contains(element));
    }

    private List<Name> linksTo(Name message) {
        return Link.among(properties(types.info(message).any())).stream()
                .map(Link::type)
                .toList();
    }

    private Map<Name, List<Name>> linkingTo() {
        if (linkingTo == null) {
            Map<Name, List<Name>> found = new HashMap<>();
            for (Name name : compiled) {
                try {
                    Stream<Name> listed = types.info(name).marks().every(Mark.Connector.class).stream()
                            .flatMap(connector -> connector.messages().stream())
                            .flatMap(Types::classesIn);
                    Stream.concat(Stream.of(name), listed)
                            .forEach(message -> linksTo(message)
                                    .forEach(type -> found.computeIfAbsent(type, t -> new ArrayList<>())
                                            .add(message)));
                } catch (Catalog.Unresolved e) {
                    // A class that is not complete yet says nothing about the others.
                }
            }
            linkingTo = found;
        }
        return linkingTo;
    }
}
