package dev.coax.processor.search.query.check;

import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.shape.Creation;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.search.connector.NaturalKeys;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a warehouse's entities from its values, and finds the attributes and keys of each type of entity. */
final class Ontology {
    private final Checker checker;
    private final Desk desk;
    private final Set<Name> sourced;

    Ontology(Checker checker, Set<Name> sourced) {
        this.checker = checker;
        this.desk = checker.desk;
        this.sourced = sourced;
    }

    /** The type of entity, which the warehouse has from now on. */
    EntityType entity(Name type) {
        EntityType known = desk.stored.get(type);
        if (known != null) {
            return known;
        }
        Type declared = Type.declared(type).with(Nullness.NON_NULL);
        ClassInfo info = desk.types.info(type);
        if (info.isAbstract()
                || !info.typeParameters().isEmpty()
                || desk.types.hiddenIn(declared, desk.scope.packageName()).isPresent()) {
            throw new Refused(
                    Code.BAD_SOURCE,
                    type + " cannot be a type of entity",
                    "use a public class or record that is not abstract, and has no type parameters");
        }
        boolean isTaken = desk.stored.values().stream().anyMatch(other -> other.name.equals(type.simple()));
        EntityType entity = add(new EntityType(type, isTaken ? type.qualified() : type.simple(), false));
        addAttributes(entity, declared, List.of());
        Limits.columns(entity.attributes.size());
        NaturalKeys.marked(desk.search, type)
                .forEach(parts -> entity.keys.add(new EntityType.Key(
                        parts.stream().map(part -> part(entity, part)).toList())));
        return entity;
    }

    private EntityType add(EntityType entity) {
        entity.index = desk.stored.size();
        desk.stored.put(entity.type, entity);
        return entity;
    }

    /** The pairs of a collection, which a source has been found to give. */
    EntityType pairs(EntityType owner, Attribute collection, Source source) {
        collection.sources.add(source.name());
        entity(collection.linked());
        EntityType pairs = desk.stored.get(owner.pairsOf(collection));
        if (pairs == null) {
            pairs = add(new EntityType(owner.pairsOf(collection), owner + "." + collection, true));
            pairs.isSet = desk.types.container(collection.type).orElseThrow().form() == Container.Form.SET;
            pairs.attributes.add(new Attribute(
                    Attribute.Role.VALUE, EntityType.POSITION, List.of(), Type.declared(Integer.class), null));
            pairs.attributes.add(
                    new Attribute(Attribute.Role.LINK, EntityType.OWNER, List.of(), owner.id.type, owner.type));
            pairs.attributes.add(new Attribute(
                    Attribute.Role.LINK, EntityType.ELEMENT, List.of(), owner.id.type, collection.linked()));
        }
        pairs.attributes.forEach(attribute -> attribute.sources.add(source.name()));
        return pairs;
    }

    private void addAttributes(EntityType entity, Type holder, List<Property> around) {
        for (Property property : desk.shapes.stored(holder)) {
            List<Property> steps =
                    Stream.concat(around.stream(), Stream.of(property)).toList();
            String path = Property.path(steps);
            Type type =
                    Formulas.get(new Expression.Literal(null, holder), property).type();
            Type element = desk.types
                    .container(type)
                    .filter(container -> !container.isMap())
                    .map(container -> Formulas.held(container.element()))
                    .orElse(null);
            if (element instanceof Type.Declared each && desk.types.isStructured(each) && leadsToEntity(each)) {
                entity.attributes.add(new Attribute(Attribute.Role.MANY, path, steps, type, each.name()));
            } else if (type instanceof Type.Declared linked
                    && (isNamedEntity(type) || (leadsBack(type) && leadsToEntity(type)))) {
                entity.attributes.add(new Attribute(Attribute.Role.LINK, path, steps, type, linked.name()));
            } else if (!property.isKey() && !isTakenWhole(entity, path) && canBeSplit(type)) {
                addAttributes(entity, type, steps);
            } else {
                entity.attributes.add(new Attribute(Attribute.Role.VALUE, path, steps, type, null));
                entity.attributes.getLast().isSecret |= desk.shapes.holdsSensitive(type);
            }
        }
    }

    private boolean isNamedEntity(Type type) {
        return type instanceof Type.Declared declared
                && desk.types.isStructured(type)
                && (sourced.contains(declared.name())
                        || !NaturalKeys.of(desk.search, declared.name()).isEmpty());
    }

    boolean leadsToEntity(Type type) {
        return isNamedEntity(type) || inside(type).stream().anyMatch(this::isNamedEntity);
    }

    /** Whether it is one of the warehouse's types of entity, or of value. */
    boolean has(Type type) {
        return desk.stored.values().stream()
                .filter(entity -> !entity.isPairs)
                .anyMatch(entity -> type.is(entity.type)
                        || inside(Type.declared(entity.type)).contains(type.plain()));
    }

    private boolean leadsBack(Type type) {
        return inside(type).contains(type.plain());
    }

    /** The types that a value holds at any depth, short of what its entities hold. */
    private Set<Type> inside(Type type) {
        Set<Type> found = new HashSet<>();
        Deque<Type> next = new ArrayDeque<>(List.of(type));
        while (!next.isEmpty()) {
            Type holder = next.remove();
            Stream.concat(
                            holder.parts().stream(),
                            desk.shapes.stored(holder).stream().map(Property::type))
                    .map(part -> part.upper().plain())
                    // A generic type may hold ever deeper ones.
                    .filter(part -> part.depth() <= type.depth() + 4 && found.add(part) && !isNamedEntity(part))
                    .forEach(next::add);
        }
        return found;
    }

    private boolean isTakenWhole(EntityType entity, String path) {
        return desk.marks(Mark.Settle.class).stream()
                .anyMatch(policy -> policy.of().is(entity.type)
                        && (policy.newest().equals(path)
                                || (!policy.by().isEmpty()
                                        && policy.properties().contains(path))));
    }

    /** Whether building the value again from its properties gives the same. */
    private boolean canBeSplit(Type type) {
        if (!(type instanceof Type.Declared declared)
                || !desk.types.isStructured(type)
                || desk.types.info(declared.name()).isAbstract()
                || !type.parts().isEmpty()
                || leadsBack(type)) {
            return false;
        }
        List<Property> stored = desk.shapes.stored(type);
        Creation creation = desk.shapes.creation(type);
        return !stored.isEmpty()
                && creation.slots().size() == stored.size()
                && stored.stream()
                        .allMatch(property ->
                                Alterations.slotOf(creation, property).isPresent()
                                        && checker.unfolding
                                                .alterations
                                                .cause(creation, property, true)
                                                .isEmpty());
    }

    private EntityType.Part part(EntityType entity, NaturalKeys.Part part) {
        Attribute attribute = entity.attribute(part.property().name()).orElse(null);
        String via = part.mark().via();
        try {
            if (attribute == null
                    || attribute.role == Attribute.Role.MANY
                    || (attribute.role == Attribute.Role.LINK && !via.isEmpty())) {
                throw new Refused(
                        Code.BAD_IDENTIFIER,
                        entity + "." + part.property() + " cannot be part of a warehouse's key in this way",
                        "mark a stored value or a single link, and put any function of a value in via");
            }
            Expression value = new Expression.Message(0, attribute.type.unmarked());
            Expression normalised = via.isEmpty() ? null : checker.calls.named(via, value, entity.type);
            checker.typing.requireEquality(
                    normalised != null
                            ? normalised
                            : new Expression.Slot(
                                    0, attribute.path, new Expression.Stored(0, attribute).type(), false));
            // An embedded value is no key unless it has all its parts.
            boolean hasParts = attribute.role == Attribute.Role.VALUE && desk.types.isStructured(attribute.type);
            return new EntityType.Part(attribute, via, normalised == null && hasParts ? value : normalised);
        } catch (Refused refused) {
            throw refused.at(part.mark().site());
        }
    }
}
