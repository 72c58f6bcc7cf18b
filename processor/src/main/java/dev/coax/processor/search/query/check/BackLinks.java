package dev.coax.processor.search.query.check;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Source;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.model.warehouse.Lander;
import dev.coax.processor.model.warehouse.Landing;
import dev.coax.processor.search.connector.Holdings;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Lands the collections of links that their owners' messages lack: from the elements' links, and from join tables. */
final class BackLinks {
    private final Checker checker;
    private final Desk desk;
    private final Ontology ontology;
    private final SourceIds ids;
    private final List<Lander> landers;
    private final List<Landing.Root> roots;

    BackLinks(Checker checker, Ontology ontology, SourceIds ids, List<Lander> landers, List<Landing.Root> roots) {
        this.checker = checker;
        this.desk = checker.desk;
        this.ontology = ontology;
        this.ids = ids;
        this.landers = landers;
        this.roots = roots;
    }

    void add(List<Source> joinTables) {
        List<Lander> found = List.copyOf(landers);
        for (EntityType owner : List.copyOf(desk.stored.values())) {
            for (Attribute collection : owner.attributes) {
                if (collection.role != Attribute.Role.MANY || collection.steps.size() > 1) {
                    continue;
                }
                List<Source> listing = found.stream()
                        .map(Lander::source)
                        .filter(source -> collection.sources.contains(source.name()))
                        .toList();
                found.stream()
                        .filter(lander -> lander.entity().type.equals(collection.linked())
                                && lander.input() instanceof Type.Declared)
                        .forEach(lander -> {
                            Name message = ((Type.Declared) lander.input()).name();
                            find(
                                    owner,
                                    collection,
                                    lander.source(),
                                    List.of(),
                                    List.of(message),
                                    listing,
                                    holder -> addOwners(lander, owner, collection, holder.owner()));
                        });
                joinTables.forEach(table -> find(
                        owner,
                        collection,
                        table,
                        List.of(table.message().name()),
                        List.of(),
                        List.of(),
                        holder -> addPairs(table, owner, collection, holder)));
            }
        }
        found.forEach(this::warnOfIdleLinks);
        joinTables.stream()
                .filter(table ->
                        roots.stream().noneMatch(root -> root.lander().source().equals(table)))
                .forEach(table -> desk.attempt(table.method().site(), () -> {
                    throw new Refused(
                            Code.BAD_SOURCE,
                            "The messages of " + table + " hold links, and are no join table of any collection",
                            "name their ontology type with of");
                }));
    }

    // The route search takes a link to an owner as used, but the warehouse may have no such owners.
    private void warnOfIdleLinks(Lander lander) {
        List<Link> links = Link.among(desk.shapes.readable(lander.input()));
        warnOfDropped(
                lander,
                links.stream()
                        .filter(link -> !desk.stored.containsKey(link.type())
                                && desk.search.messages().namesOwner(link, links, Type.declared(lander.entity().type)))
                        .flatMap(link -> link.parts().stream())
                        .filter(part ->
                                part.marks().every(Mark.Field.class).stream().noneMatch(Mark.Field::ignore))
                        .toList(),
                "add a source of the type that it links to");
    }

    private void warnOfDropped(Lander lander, List<Property> dropped, String fix) {
        if (!dropped.isEmpty()) {
            desk.report(Diagnostic.of(
                    Code.DROPPED,
                    lander.source().method().site(),
                    lander.input() + " → " + lander.entity() + " drops " + Spelling.list(dropped),
                    fix + ", or say @Field(ignore = true)"));
        }
    }

    private void find(
            EntityType owner,
            Attribute collection,
            Source source,
            List<Name> tables,
            List<Name> own,
            List<Source> listing,
            Consumer<Holdings.Holder> use) {
        Holdings holdings =
                new Holdings(desk.types, tables, message -> Link.among(desk.shapes.readable(Type.declared(message))));
        boolean isListed = listing.stream().anyMatch(other -> ids.areTogether(other, source));
        List<Holdings.Holder> holders =
                holdings.candidates(owner.type, collection.path, collection.linked(), own).stream()
                        .filter(holder -> !isListed || !holder.owner().inverse().isEmpty())
                        .toList();
        desk.attempt(source.method().site(), () -> {
            if (holders.size() > 1) {
                throw new Refused(
                        Code.BAD_RELATION,
                        owner + "." + collection + " could be held by any of " + Spelling.list(holders),
                        Holdings.fix(collection.path));
            }
            holders.forEach(use);
        });
    }

    private void addOwners(Lander lander, EntityType owner, Attribute collection, Link link) {
        List<Expression> parts = SourceIds.read(link.parts());
        Expression all = desk.types.isContainer(parts.getFirst().type())
                ? ids.ofEach(parts.getFirst())
                : Landers.unless(anyAbsent(parts), Formulas.cells(List.of(ids.of(parts))));
        ids.add(lander, Lander.Role.OWNERS, ontology.pairs(owner, collection, lander.source()).name, owner.type, all);
    }

    private static Expression anyAbsent(List<Expression> parts) {
        return Formulas.or(parts.stream().map(Formulas::isNull).toList());
    }

    private void addPairs(Source table, EntityType owner, Attribute collection, Holdings.Holder holder) {
        EntityType pairs = ontology.pairs(owner, collection, table);
        Lander lander = new Lander(table + "." + pairs, table, pairs, table.message(), new ArrayList<>());
        checker.constraints.addChecks(lander, ontology::has);
        for (Link link : List.of(holder.owner(), Objects.requireNonNull(holder.element()))) {
            List<Expression> parts = SourceIds.read(link.parts());
            ids.add(
                    lander,
                    Lander.Role.LINK_BY_ID,
                    link.equals(holder.owner()) ? EntityType.OWNER : EntityType.ELEMENT,
                    link.type(),
                    ids.of(parts));
            lander.parts()
                    .add(new Lander.Part(
                            Lander.Role.CHECK, List.of(link.name() + " is not null"), Formulas.not(anyAbsent(parts))));
        }
        warnOfDropped(
                lander,
                Holdings.extras(desk.shapes.readable(table.message())),
                "give the rows an ontology type of their own");
        landers.add(lander);
        roots.add(new Landing.Root(lander, new Expression.Message(0, table.message())));
    }
}
