package dev.coax.processor.search.warehouse;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.check.WarehouseChecker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Gives each attribute the policy that the warehouse states for it. */
final class Policies {
    private final Desk desk;
    private final WarehouseChecker checker;
    private final List<Source> sources;
    private final Map<String, String> systems;
    private final Set<EntityType> settledWhole = new HashSet<>();
    private final Set<Attribute> named = new HashSet<>();

    Policies(Desk desk, WarehouseChecker checker, List<Source> sources, Map<String, String> systems) {
        this.desk = desk;
        this.checker = checker;
        this.sources = sources;
        this.systems = systems;
    }

    void apply() {
        List<Mark.Settle> marks = desk.marks(Mark.Settle.class).stream()
                .sorted(Comparator.comparing(mark -> mark.properties().isEmpty()))
                .toList();
        marks.forEach(mark -> desk.attempt(mark.site(), () -> apply(mark)));
        // Records that a time puts in order must be allowed to differ in it.
        for (EntityType entity : desk.stored.values()) {
            entity.attributes.stream()
                    .flatMap(each -> Stream.ofNullable(each.policy))
                    .flatMap(policy -> Stream.ofNullable(policy.clock()))
                    .toList()
                    .stream()
                    .filter(clock -> clock.policy == null)
                    .forEach(clock -> clock.policy = new Attribute.Policy(List.of(), clock, null));
        }
    }

    private void apply(Mark.Settle mark) {
        EntityType entity = mark.of() instanceof Type.Declared type ? desk.stored.get(type.name()) : null;
        if (entity == null) {
            throw refuse(
                    "No source gives entities of " + mark.of(),
                    "name the type of entity; for an embedded value, name its holder and the property");
        }
        if (mark.prefer().isEmpty() && mark.newest().isEmpty() && mark.by().isEmpty()) {
            throw refuse("This policy settles nothing", "say prefer, newest or by");
        }
        List<Integer> ranks = ranks(mark.prefer());
        Attribute clock = mark.newest().isEmpty() ? null : clock(entity, mark.newest());
        List<Attribute> attributes = attributes(entity, mark);
        List<Refused> misfits = new ArrayList<>();
        for (Attribute attribute : attributes) {
            Expression function = null;
            try {
                function = mark.by().isEmpty() ? null : function(entity, attribute, mark.by());
            } catch (Refused refused) {
                misfits.add(refused);
            }
            attribute.policy = new Attribute.Policy(ranks, clock, function);
        }
        // For a whole type, the function settles the properties that it takes.
        if (!misfits.isEmpty() && (!mark.properties().isEmpty() || misfits.size() == attributes.size())) {
            throw misfits.getFirst();
        }
    }

    private List<Attribute> attributes(EntityType entity, Mark.Settle mark) {
        if (mark.properties().isEmpty()) {
            if (!settledWhole.add(entity)) {
                throw refuse(
                        "There are two policies for all of " + entity,
                        "put their options in one, or name their properties");
            }
            return entity.given(Attribute.Role.VALUE).stream()
                    .filter(each -> !named.contains(each))
                    .toList();
        }
        List<Attribute> all = mark.properties().stream()
                .flatMap(path -> under(entity, path).stream())
                .toList();
        for (Attribute attribute : all) {
            if (attribute.role == Attribute.Role.MANY) {
                throw refuse(
                        entity + "." + attribute + " gets the elements of all its records, so it has no conflicts",
                        "leave it out");
            }
            if (!named.add(attribute)) {
                throw refuse("There are two policies for " + entity + "." + attribute, "put their options in one");
            }
        }
        return all;
    }

    private static List<Attribute> under(EntityType entity, String path) {
        List<Attribute> found = entity.attributes.stream()
                .filter(each -> !path.isEmpty() && each.isIn(path))
                .toList();
        if (found.isEmpty()) {
            throw Refused.unknown(
                    entity + " keeps no property " + path,
                    path,
                    entity.attributes.stream().map(each -> each.path).toList());
        }
        return found;
    }

    private List<Integer> ranks(List<String> preferred) {
        List<String> known = Stream.concat(sources.stream().map(Source::name), systems.values().stream())
                .distinct()
                .toList();
        preferred.stream().filter(name -> !known.contains(name)).findFirst().ifPresent(name -> {
            throw Refused.unknown("No source or system is called " + name, name, known);
        });
        return preferred.isEmpty()
                ? List.of()
                : sources.stream()
                        .map(source -> {
                            int rank = preferred.contains(source.name())
                                    ? preferred.indexOf(source.name())
                                    : preferred.indexOf(systems.getOrDefault(source.name(), source.name()));
                            return rank < 0 ? preferred.size() : rank;
                        })
                        .toList();
    }

    private Attribute clock(EntityType entity, String path) {
        Attribute clock = under(entity, path).getFirst();
        if (clock.role != Attribute.Role.VALUE || clock.isGap()) {
            throw refuse(
                    "No source gives " + entity + "." + path + " as a value",
                    "name a time or a number that the records have");
        }
        checker.requireOrder(new Expression.Stored(0, clock));
        return clock;
    }

    private Expression function(EntityType entity, Attribute attribute, String name) {
        if (attribute.role == Attribute.Role.LINK) {
            throw refuse("A function cannot settle the link " + entity + "." + attribute, "use prefer or newest");
        }
        Type type = attribute.type.plain();
        Expression call = checker.call(name, new Expression.Message(0, Type.declared(List.class, type)), entity.type);
        if (!desk.search.subtyping().isSubtype(call.type().plain(), type)) {
            throw refuse(
                    name + " gives a " + call.type() + ", and " + entity + "." + attribute + " is a " + type,
                    "return the property's type");
        }
        return call;
    }

    private static Refused refuse(String headline, String fix) {
        return new Refused(Code.BAD_OPTION, headline, fix);
    }
}
