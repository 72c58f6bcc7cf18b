package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Flow;
import dev.coax.processor.model.plan.Route;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Operator;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.model.warehouse.Lander;
import dev.coax.processor.model.warehouse.Landing;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Takes each source's conversion apart, into what it gives of each attribute. A value may be absent, whatever its type says. */
final class Landers {
    private static final int MOST_KEY_DEPTH = 4;

    private final Checker checker;
    private final Desk desk;
    private final Unfolding unfolding;
    private final Ontology ontology;
    private final SourceIds ids;
    private final List<Lander> all = new ArrayList<>();
    private final Map<List<Object>, Lander> known = new HashMap<>();
    private final Set<String> unfinished = new HashSet<>();
    private final Set<String> shared = new HashSet<>();
    /** The types of entity that are met as objects of the ontology inside others. */
    private final Set<EntityType> metAsObjects = new HashSet<>();

    /** The landers that stand for a whole message. */
    private final List<Lander> ofMessages = new ArrayList<>();

    private final List<Landing.Root> roots = new ArrayList<>();

    Landers(Checker checker, Ontology ontology, SourceIds ids) {
        this.checker = checker;
        this.desk = checker.desk;
        this.unfolding = checker.unfolding;
        this.ontology = ontology;
        this.ids = ids;
    }

    void add(Source source, Name type) {
        Expression message = new Expression.Message(0, source.message().with(Nullness.NON_NULL));
        roots.add(enter(source, source.name(), type, Unfolding.Pending.of(message, desk.conversion(source, type))));
    }

    /** Adds the collections that other messages hold, and finds the system of each id. */
    Landing finish(List<Source> joinTables) {
        ofMessages.forEach(lander -> desk.attempt(
                lander.source().method().site(),
                () -> checker.constraints.addChecks(
                        lander,
                        inner -> ontology.has(inner)
                                || ofMessages.stream()
                                        .anyMatch(other -> other.source().equals(lander.source())
                                                && other.input().equals(inner)))));
        new BackLinks(checker, ontology, ids, all, roots).add(joinTables);
        all.forEach(lander -> desk.attempt(lander.source().method().site(), () -> ids.resolve(lander, all)));
        all.stream()
                .filter(lander ->
                        metAsObjects.contains(lander.entity()) && lander.input().is(lander.entity().type))
                .forEach(lander -> shared.add(lander.name()));
        return new Landing(all, shared, roots);
    }

    /** The lander for an entity that a value stands for, and what to give it. */
    private Landing.Root enter(Source source, String name, Name type, Unfolding.Pending pending) {
        EntityType entity = ontology.entity(type);
        boolean isMarked = isMarked(pending, type);
        if (pending.nested() != null || unfolding.isOpen(pending) || isMarked) {
            Expression given = unless(isMarked ? givesNothing(pending) : absence(pending), pending.input());
            Expression input = new Expression.Message(0, pending.input().type().with(Nullness.NON_NULL));
            return new Landing.Root(
                    lander(
                            source,
                            name,
                            entity,
                            new Unfolding.Pending(
                                    input,
                                    pending.flow(),
                                    pending.nested(),
                                    Formulas.FALSE,
                                    pending.at(),
                                    pending.isSecret())),
                    given);
        }
        Expression given = unfolding
                .value(lenient(pending))
                .orElseThrow(() ->
                        cannotLand(source, entity.name, "its conversion is neither whole nor property by property"));
        Expression object = new Expression.Message(0, Type.declared(type).with(Nullness.NON_NULL));
        return new Landing.Root(
                lander(
                        source,
                        name,
                        entity,
                        new Unfolding.Pending(object, null, null, Formulas.FALSE, pending.at(), pending.isSecret())),
                given);
    }

    /** Whether a function converts the message whole, and the object would lose its id, its links or its constraints. */
    private boolean isMarked(Unfolding.Pending pending, Name type) {
        Flow flow = pending.flow();
        Type message = pending.input().type().plain();
        return flow != null
                && flow.orElse() == null
                && !unfolding.isOpen(pending)
                && desk.types.isStructured(message)
                && !desk.search.subtyping().isSubtype(message, Type.declared(type))
                && unfolding.value(pending).isPresent()
                && (desk.shapes.readable(message).stream()
                                .anyMatch(each -> each.marks().has(Mark.Identifier.class))
                        || checker.constraints.areWithin(message));
    }

    private Expression givesNothing(Unfolding.Pending pending) {
        return Formulas.isNull(unfolding.value(lenient(pending)).orElseThrow());
    }

    // Columns that are all empty stand for no entity, even where the link is required.
    private Expression absence(Unfolding.Pending pending) {
        Route.Structure nested = pending.nested();
        if (nested == null
                || nested.leaves().flatMap(leaf -> leaf.value().flows()).anyMatch(flow -> flow.orElse() != null)) {
            return pending.absent();
        }
        List<Expression> empty = nested.leaves()
                .flatMap(leaf -> leaf.value().paths())
                .map(path -> Formulas.isNull(Unfolding.along(pending.input(), path)))
                .toList();
        return empty.isEmpty() ? pending.absent() : Formulas.or(List.of(pending.absent(), Formulas.and(empty)));
    }

    static Expression unless(Expression absent, Expression value) {
        return Formulas.apply(Operator.Basic.UNLESS, List.of(absent, value), value.type());
    }

    /** Another source may give what this one lacks. */
    private Unfolding.Pending lenient(Unfolding.Pending pending) {
        Flow flow = pending.flow();
        if (flow == null
                || !flow.isRequired()
                || flow.orElse() != null
                || pending.input() instanceof Expression.Message) {
            return pending;
        }
        return unfolding.isCopy(pending.input(), flow)
                ? new Unfolding.Pending(pending.input(), null, null, pending.absent(), pending.at(), pending.isSecret())
                : new Unfolding.Pending(
                        pending.input(),
                        flow,
                        null,
                        Formulas.or(List.of(pending.absent(), Formulas.isNull(pending.input()))),
                        pending.at(),
                        pending.isSecret());
    }

    private Lander lander(Source source, String name, EntityType entity, Unfolding.Pending holder) {
        Flow flow = holder.flow();
        Type input = holder.input().type().plain();
        List<Object> key = List.of(
                source.name(),
                entity,
                holder.nested() != null ? name : flow != null ? flow.pair() : input,
                holder.isSecret());
        Lander lander = known.get(key);
        if (lander != null) {
            if (unfinished.contains(lander.name())) {
                shared.add(lander.name());
            }
            return lander;
        }
        boolean isTaken = all.stream().anyMatch(other -> other.name().equals(name));
        lander = new Lander(isTaken ? name + "." + entity : name, source, entity, input, new ArrayList<>());
        known.put(key, lander);
        all.add(lander);
        unfinished.add(lander.name());
        if (holder.nested() == null && !input.is(entity.type)) {
            ids.addOwn(lander);
            ofMessages.add(lander);
        }
        addParts(lander, holder, List.of());
        unfinished.remove(lander.name());
        return lander;
    }

    private void addParts(Lander lander, Unfolding.Pending holder, List<Property> around) {
        String prefix = Property.path(around);
        List<Property> properties = lander.entity().attributes.stream()
                .filter(each -> each.isIn(prefix))
                .map(each -> each.steps.get(around.size()))
                .distinct()
                .toList();
        for (Property property : properties) {
            List<Property> steps =
                    Stream.concat(around.stream(), Stream.of(property)).toList();
            String name = lander.entity() + "." + Property.path(steps);
            Attribute attribute =
                    lander.entity().attribute(Property.path(steps)).orElse(null);
            if (!unfolding.gives(holder, property)) {
                continue;
            }
            switch (unfolding.part(holder, property)) {
                case Unfolding.Pending pending
                when attribute == null -> addSplit(lander, lenient(pending), steps, name);
                case Unfolding.Pending pending -> add(lander, Objects.requireNonNull(attribute), pending);
                case Unfolding.Linked linked
                when attribute != null && attribute.target != null -> addIds(lander, attribute, linked);
                case Unfolding.Linked linked ->
                    throw cannotLand(lander.source(), name, "no source has the ids of " + linked.type());
                case Unfolding.Altered(Member cause) ->
                    throw cannotLand(
                            lander.source(),
                            name,
                            cause + " may change it, and the source does not give the whole object");
                case Unfolding.Lacking _ ->
                    throw cannotLand(
                            lander.source(), name, "a link cannot go through a function or have a default here");
            }
        }
    }

    private void addSplit(Lander lander, Unfolding.Pending value, List<Property> steps, String name) {
        Optional<Expression> whole = unfolding.value(value);
        if (unfolding.isOpen(value)) {
            // Its constructor may refuse it.
            whole.ifPresent(built -> lander.parts().add(new Lander.Part(Lander.Role.CHECK, List.of(name), built)));
        } else if (value.nested() == null && whole.isEmpty()) {
            throw cannotLand(lander.source(), name, "its conversion is neither whole nor property by property");
        }
        addParts(lander, value, steps);
    }

    private void add(Lander lander, Attribute attribute, Unfolding.Pending pending) {
        attribute.sources.add(lander.source().name());
        String name = lander.name() + "." + attribute;
        if (attribute.role == Attribute.Role.VALUE) {
            addValue(lander, attribute, pending);
            return;
        }
        Landing.Root inner = attribute.role == Attribute.Role.LINK
                ? enter(lander.source(), name, attribute.linked(), pending)
                : elements(lander, attribute, pending, name);
        if (inner.lander().input().is(attribute.linked())) {
            metAsObjects.add(inner.lander().entity());
        }
        lander.parts()
                .add(
                        attribute.role == Attribute.Role.LINK
                                ? new Lander.Part(
                                        Lander.Role.LINK,
                                        List.of(attribute.path, inner.lander().name()),
                                        inner.value())
                                : new Lander.Part(
                                        Lander.Role.LIST,
                                        List.of(
                                                ontology.pairs(lander.entity(), attribute, lander.source()).name,
                                                inner.lander().name()),
                                        inner.value()));
    }

    private Landing.Root elements(Lander lander, Attribute collection, Unfolding.Pending pending, String name) {
        Flow each = Optional.ofNullable(pending.flow())
                .flatMap(unfolding::elementFlow)
                .orElse(null);
        Type element = each == null ? Type.declared(collection.linked()) : Formulas.held(each.source());
        Unfolding.Pending one = new Unfolding.Pending(
                new Expression.Message(0, element.with(Nullness.NON_NULL)),
                each,
                null,
                Formulas.FALSE,
                pending.at(),
                pending.isSecret());
        boolean isMarked = isMarked(one, collection.linked());
        if (isMarked || unfolding.isOpen(one)) {
            Lander inner =
                    enter(lander.source(), name, collection.linked(), one).lander();
            if (isMarked) {
                inner.parts()
                        .add(new Lander.Part(
                                Lander.Role.CHECK,
                                List.of(collection + "[] is not null"),
                                Formulas.not(givesNothing(one))));
            }
            return new Landing.Root(inner, unless(pending.absent(), pending.input()));
        }
        Expression objects = unfolding
                .value(lenient(pending))
                .orElseThrow(() -> cannotLand(
                        lander.source(),
                        lander.entity() + "." + collection,
                        "its conversion is neither whole nor element by element"));
        Expression object = new Expression.Message(0, Type.declared(collection.linked()));
        return new Landing.Root(
                enter(lander.source(), name, collection.linked(), Unfolding.Pending.of(object, null))
                        .lander(),
                objects);
    }

    private void addValue(Lander lander, Attribute attribute, Unfolding.Pending pending) {
        String name = lander.entity() + "." + attribute;
        if (ontology.leadsToEntity(attribute.type)) {
            throw cannotLand(lander.source(), name, "it is kept whole, so the entities in it would not be linked");
        }
        Expression value = unfolding.value(lenient(pending)).orElseGet(() -> {
            if (!desk.types.isStructured(attribute.type)) {
                throw cannotLand(lander.source(), name, "it is kept whole, and the source gives only part of it");
            }
            return unless(
                    absence(pending),
                    checker.results.value(
                            new Thing.Mapped(null, "", name, attribute.type, Map.of("", pending), new Block())));
        });
        attribute.isSecret |= pending.isSecret() || value.isSensitive();
        lander.parts().add(new Lander.Part(Lander.Role.VALUE, List.of(attribute.path), value));
        lander.entity().keys.stream()
                .flatMap(key -> key.parts().stream())
                .filter(part -> part.attribute().equals(attribute) && part.normalised() != null)
                .distinct()
                .forEach(part -> {
                    Expression normalised = Objects.requireNonNull(part.normalised())
                            .replace(each -> each instanceof Expression.Message ? value : null);
                    Expression lacks = lacks(value, part.via().isEmpty() ? MOST_KEY_DEPTH : 0);
                    lander.parts()
                            .add(new Lander.Part(Lander.Role.VALUE, List.of(part.cell()), unless(lacks, normalised)));
                });
    }

    /** Whether a key's value is absent or blank, or has such a part down to some depth. */
    private Expression lacks(Expression value, int depth) {
        List<Expression> ways = new ArrayList<>(List.of(Formulas.isNull(value)));
        if (value.type().is(String.class)) {
            ways.add(Formulas.equal(
                    checker.calls.builtIn("trim", value),
                    new Expression.Literal("", Type.STRING.with(Nullness.NON_NULL))));
        } else if (depth > 0 && desk.types.isStructured(value.type())) {
            desk.shapes.stored(value.type()).forEach(part -> ways.add(lacks(Formulas.get(value, part), depth - 1)));
        }
        return Formulas.or(ways);
    }

    private void addIds(Lander lander, Attribute attribute, Unfolding.Linked linked) {
        attribute.sources.add(lander.source().name());
        if (linked.isMany()) {
            String pairs = ontology.pairs(lander.entity(), attribute, lander.source()).name;
            ids.add(
                    lander,
                    Lander.Role.LIST_OF_IDS,
                    pairs,
                    linked.type(),
                    ids.ofEach(linked.id().getFirst()));
        } else {
            ids.add(lander, Lander.Role.LINK_BY_ID, attribute.path, linked.type(), ids.of(linked.id()));
        }
    }

    private static Refused cannotLand(Source source, String what, String why) {
        return new Refused(
                Code.BAD_SOURCE,
                source + " cannot give " + what + " to a warehouse",
                "give it as plain properties or links of the message, and convert each by itself",
                why);
    }
}
