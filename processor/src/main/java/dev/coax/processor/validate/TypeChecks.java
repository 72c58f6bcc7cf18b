package dev.coax.processor.validate;

import dev.coax.processor.model.Access;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Signature;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.search.Search;
import java.util.List;
import java.util.stream.Stream;

/** Checks the annotations on a type itself, and that Coax can implement it where they ask for that. */
final class TypeChecks {
    private static final int MOST_GOALS = 5_000;
    private static final int MOST_COLUMNS = 1_000;

    /** Each is a parameter of the constructor. */
    private static final int MOST_MESSAGES = 250;

    private final Search search;
    private final Types types;
    private final ClassInfo info;
    private final Refusals refusals;

    TypeChecks(Search search, ClassInfo info, Refusals refusals) {
        this.search = search;
        this.types = search.types();
        this.info = info;
        this.refusals = refusals;
    }

    void type() {
        List<Mark.Scoped> roots = info.marks().every(Mark.Scoped.class);
        for (Mark.Scoped mark : roots) {
            Site site = mark.site();
            mark.uses().stream().flatMap(Types::classesIn).forEach(types::info);
            mark.uses()
                    .forEach(used -> refusals.refuse(
                            !(used instanceof Type.Declared),
                            Code.BAD_DECLARATION,
                            site,
                            "uses names " + used + ", which is no class",
                            "remove it"));
            refusals.refuse(
                    info.access() == Access.PRIVATE,
                    Code.INACCESSIBLE,
                    site,
                    info.name() + " is private, so no generated class can use it",
                    "make it package-private or public");
            refusals.refuse(
                    !info.typeParameters().isEmpty(),
                    Code.BAD_DECLARATION,
                    site,
                    info.name() + " is generic",
                    "name its type arguments in the goals of an @Integration that has no type parameters");
            if (mark instanceof Mark.Coerces coerces) {
                conversions(coerces);
            } else if (mark instanceof Mark.Row) {
                refusals.refuse(
                        search.messages().properties(info.any()).size() > MOST_COLUMNS,
                        Code.BAD_ROW,
                        site,
                        info.name() + " has more than " + MOST_COLUMNS + " columns, which one method cannot read",
                        "split it");
            } else if (mark instanceof Mark.Migrations) {
                standsAlone(site, "migrations");
            } else if (mark instanceof Mark.Mediator || mark instanceof Mark.Warehouse) {
                standsAlone(site, "queries");
            } else if (!(mark instanceof Mark.XmlMessages)) {
                implementable(mark);
            }
        }
        for (Mark.Field field : info.marks().every(Mark.Field.class)) {
            boolean names = field.has("value") != field.has("target");
            boolean acts = field.ignore() != field.has("constant")
                    && Stream.of("via", "back", "orElse").noneMatch(field::has);
            refusals.refuse(
                    !names || !acts,
                    Code.BAD_OPTION,
                    field.site(),
                    "On a type, @Field names a property of the counterpart, to ignore it or give it a constant",
                    "write @Field(value = \"property\", ignore = true), or move it to a property or a goal");
        }
    }

    private void conversions(Mark.Coerces mark) {
        refusals.refuse(
                mark.counterparts().isEmpty() || mark.always(),
                Code.BAD_DECLARATION,
                mark.site(),
                "@Coerces on " + info.name()
                        + (mark.always() ? " says always, which is for functions" : " names no type"),
                mark.always() ? "take always off" : "name the other type with to = …, from = … or both");
        for (Type other : mark.counterparts()) {
            refusals.refuse(
                    other.is(info.name())
                            || other == Type.Primitive.VOID
                            || other.everyPart().anyMatch(Type.Wildcard.class::isInstance),
                    Code.BAD_DECLARATION,
                    mark.site(),
                    "@Coerces cannot convert " + info.name() + " to or from " + other,
                    "name another type with no type parameters, or declare a goal");
        }
    }

    private void standsAlone(Site site, String methods) {
        refusals.refuse(
                info.kind() != ClassInfo.Kind.INTERFACE || !info.permitted().isEmpty(),
                Code.BAD_DECLARATION,
                site,
                info.name() + " cannot be implemented",
                "make it an interface that is not sealed");
        refusals.refuse(
                info.marks().has(Mark.Connector.class)
                        || info.marks().has(Mark.Integration.class)
                        || Stream.of(Mark.Mediator.class, Mark.Warehouse.class, Mark.Migrations.class)
                                        .filter(info.marks()::has)
                                        .count()
                                > 1,
                Code.BAD_DECLARATION,
                site,
                info.name() + " has " + methods + ", and is also a connector or an integration",
                "move the " + methods + " to an interface of their own");
    }

    private void implementable(Mark.Scoped mark) {
        boolean isConnector = mark instanceof Mark.Connector;
        boolean isInterface = info.kind() == ClassInfo.Kind.INTERFACE;
        boolean extensible = isInterface
                || (!isConnector
                        && info.kind() == ClassInfo.Kind.CLASS
                        && info.isAbstract()
                        && !info.inner()
                        && !types.constructors(info.name()).isEmpty());
        refusals.refuse(
                !extensible || !info.permitted().isEmpty(),
                Code.BAD_DECLARATION,
                mark.site(),
                info.name() + " cannot be implemented",
                isConnector
                        ? "make it an interface that is not sealed"
                        : "make it an interface, or a static abstract class with a constructor that is not private; neither sealed");
        refusals.refuse(
                isConnector && info.marks().has(Mark.Integration.class),
                Code.BAD_DECLARATION,
                mark.site(),
                info.name() + " is both a connector and an integration",
                "split it, and list the integration in the connector's uses");
        if (mark instanceof Mark.Integration integration && integration.component() != null) {
            types.info(integration.component().onConstructor());
            integration.component().onClass().forEach(types::info);
            refusals.refuse(
                    types.constructors(info.name()).size() > 1,
                    Code.BAD_DECLARATION,
                    mark.site(),
                    info.name() + " has several constructors, and a container could not choose",
                    "keep one");
        }
        int size = mark instanceof Mark.Connector connector
                ? connector.messages().size()
                : search.declarations().goals(info.name()).size();
        int most = isConnector ? MOST_MESSAGES : MOST_GOALS;
        refusals.refuse(
                size > most,
                Code.BAD_DECLARATION,
                mark.site(),
                info.name() + " has more than " + most + (isConnector ? " messages" : " goals")
                        + ", which no class file can hold",
                "split it");
        if (!isConnector) {
            for (Member method : search.declarations().abstractMethods(info.name())) {
                refusals.refuse(
                        !Signature.of(method).isGoal(),
                        Code.BAD_DECLARATION,
                        method.site(),
                        method + " is not a goal",
                        "take a value or several, either return one or update one that is marked @Into, and have no type parameters");
            }
        }
    }
}
