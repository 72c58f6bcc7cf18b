package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.Constraint;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.model.warehouse.Lander;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the constraints on a type, and turns each into a query for what breaks it. */
final class Constraints {
    private static final String SELF = "this";
    /** A generic type may hold ever deeper ones. */
    private static final int MOST_NESTED_TYPES = 8;

    private final Checker checker;
    private final Desk desk;

    Constraints(Checker checker) {
        this.checker = checker;
        this.desk = checker.desk;
    }

    /** Those of the type itself and its supertypes. */
    List<Constraint> on(Type type, List<Property> path) {
        return type instanceof Type.Declared declared && desk.types.isStructured(type)
                ? desk.types.lineage(declared.name()).stream()
                        .flatMap(name -> desk.types.info(name).marks().every(Mark.Constraint.class).stream())
                        .map(mark -> new Constraint(mark, path))
                        .toList()
                : List.of();
    }

    /** Those of an entity, and of the values inside it. */
    List<Constraint> within(EntityType entity) {
        List<Constraint> found = new ArrayList<>();
        if (!entity.isPairs) {
            collect(entity, Type.declared(entity.type), List.of(), new HashSet<>(), found);
        }
        return found;
    }

    private void collect(EntityType entity, Type type, List<Property> path, Set<Type> around, List<Constraint> found) {
        List<Constraint> own = on(type, path);
        if (!around.add(type.plain()) || path.size() > entity.attributes.size() + 8) {
            if (!own.isEmpty()) {
                throw new Refused(
                                Code.BAD_DECLARATION,
                                "A constraint cannot be checked at every depth of " + type,
                                "give " + type + " a key or a source, so that it is an entity")
                        .at(own.getFirst().mark().site());
            }
            return;
        }
        found.addAll(own);
        for (Property property : desk.shapes.stored(type)) {
            List<Property> steps =
                    Stream.concat(path.stream(), Stream.of(property)).toList();
            Type held = Formulas.held(property.type());
            if (entity.attribute(Property.path(steps))
                    .filter(each -> each.target != null || each.isGap())
                    .isEmpty()) {
                while (desk.types.isContainer(held)) {
                    held = Formulas.held(
                            desk.types.container(held).orElseThrow().element());
                }
                collect(entity, held, steps, around, found);
            }
        }
        around.remove(type.plain());
    }

    private Expression condition(Mark.Constraint mark, Thing holder) {
        checker.calls.alsoIn(mark.site().owner());
        return checker.conditions.value(
                Syntax.condition(mark.text()),
                Names.of(List.of()).with(Names.HOLDER, holder).with(SELF, holder));
    }

    /** The entities that break a constraint. */
    Constraint.Breach breach(EntityType entity, Constraint constraint) {
        try {
            Thing.Stored row = checker.stores.scan(entity, "");
            Block block = Block.of(new Item.Derived(row.owner()));
            Thing holder = row;
            for (Property step : constraint.path()) {
                holder = checker.things.property(holder, step.name());
                while (holder instanceof Thing.Plain(Expression value) && desk.types.isContainer(value.type())) {
                    Thing.Table elements = checker.things.table(holder);
                    block.items.add(new Item.Derived(elements.block()));
                    holder = elements.row();
                }
            }
            Expression condition = condition(constraint.mark(), holder);
            Set<Attribute> named = Set.copyOf(checker.read);
            block.require(Formulas.not(checker.things.isNull(holder)));
            block.require(Formulas.not(condition));
            return new Constraint.Breach(
                    block,
                    row.scan(),
                    condition,
                    entity.attributes.stream().filter(named::contains).toList());
        } catch (Refused refused) {
            throw refused.at(constraint.mark().site());
        }
    }

    /** Whether a message has constraints, or any that it holds. */
    boolean areWithin(Type message) {
        return areWithin(message, _ -> false, new HashSet<>());
    }

    private boolean areWithin(Type held, Predicate<Type> isElsewhere, Set<Type> seen) {
        Type type = held.upper().plain();
        return seen.add(type)
                && !isElsewhere.test(type)
                && type.depth() <= MOST_NESTED_TYPES
                && (!on(type, List.of()).isEmpty()
                        || Stream.concat(type.parts().stream(), parts(type).map(Property::type))
                                .anyMatch(part -> areWithin(part, isElsewhere, seen)));
    }

    // Of a message that stands for a link, only the id is read.
    private Stream<Property> parts(Type type) {
        return desk.types.isStructured(type)
                ? desk.shapes.readable(type).stream()
                        .filter(part -> part.marks().every(Mark.Identifier.class).stream()
                                .allMatch(mark -> mark.linked() == null))
                : Stream.empty();
    }

    /** Has a lander check the constraints of its messages, and of those inside them that nothing else checks. */
    void addChecks(Lander lander, Predicate<Type> isElsewhere) {
        addChecks(lander, new Expression.Message(0, lander.input().with(Nullness.NON_NULL)), List.of(), isElsewhere);
    }

    private void addChecks(Lander lander, Expression message, List<Property> path, Predicate<Type> isElsewhere) {
        on(message.type(), path).forEach(constraint -> addCheck(lander, message, constraint));
        parts(message.type())
                .filter(part -> areWithin(part.type(), isElsewhere, new HashSet<>()))
                .forEach(part -> {
                    Expression inner = Formulas.get(message, part);
                    List<Property> steps =
                            Stream.concat(path.stream(), Stream.of(part)).toList();
                    if (!desk.types.isStructured(inner.type()) || path.contains(part)) {
                        throw new Refused(
                                Code.BAD_DECLARATION,
                                "A constraint cannot be checked on each message in " + lander.input() + "."
                                        + Property.path(steps),
                                "move it to the ontology's type");
                    }
                    addChecks(lander, inner, steps, isElsewhere);
                });
    }

    private void addCheck(Lander lander, Expression message, Constraint constraint) {
        try {
            Expression condition = condition(constraint.mark(), new Thing.Plain(message));
            if (condition.hasNested()) {
                throw new Refused(
                        Code.BAD_QUERY,
                        "A constraint on a message cannot query a collection",
                        "use a function, or move the constraint to " + lander.entity());
            }
            lander.parts()
                    .add(new Lander.Part(
                            Lander.Role.CHECK,
                            List.of(constraint.text()),
                            constraint.path().isEmpty()
                                    ? condition
                                    : Formulas.or(List.of(Formulas.isNull(message), condition))));
        } catch (Refused refused) {
            throw refused.at(constraint.mark().site());
        }
    }
}
