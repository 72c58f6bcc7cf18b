package dev.coax.processor.search.connector;

import dev.coax.processor.model.Catalog;
import dev.coax.processor.model.ClassInfo;
import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Site;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Types;
import dev.coax.processor.model.plan.ConnectorPlan;
import dev.coax.processor.model.plan.Diagnostic;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.Pair;
import dev.coax.processor.model.plan.Scope;
import dev.coax.processor.model.plan.Value;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.search.Attempt;
import dev.coax.processor.search.Search;
import dev.coax.processor.search.rule.Planner;
import dev.coax.processor.search.structure.LinkValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the planners of one connector share: its messages, what each must be able to do, and what is wrong. */
final class Workbench {
    final Planner planner;
    final Search search;
    final Types types;
    final Scope scope;
    final Name connector;
    final List<Name> messages;

    private final Site site;
    private final Map<Name, ConnectorPlan.Abilities> abilities = new HashMap<>();
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final List<Pair> pairs = new ArrayList<>();

    Workbench(Planner planner, Name connector) {
        this.planner = planner;
        this.search = planner.search();
        this.types = search.types();
        this.connector = connector;
        this.scope = search.scopes().of(connector, Mark.Connector.class, "Impl");
        Mark.Connector mark =
                types.info(connector).marks().first(Mark.Connector.class).orElseThrow();
        this.site = mark.site();
        this.messages = mark.messages().stream()
                .flatMap(type -> type instanceof Type.Declared declared ? Stream.of(declared.name()) : Stream.empty())
                .distinct()
                .toList();
        if (messages.size() < mark.messages().size()) {
            report(
                    Code.BAD_CONNECTOR,
                    "The messages of " + connector + " are not all different classes",
                    "list each class once");
        }
        messages.stream().filter(this::checkUsable).forEach(this::checkIdsReadable);
    }

    private void checkIdsReadable(Name message) {
        for (Property property : identifiers(message)) {
            if (!property.member().isAccessibleFrom(scope.packageName())) {
                reportHidden(property);
            }
        }
    }

    void reportHidden(Property property) {
        report(
                Code.INACCESSIBLE,
                property.member() + " is not accessible from " + connector,
                "make it and its type public");
    }

    // As the message's own package sees them, so that one which the connector cannot read is not just overlooked.
    private List<Property> identifiers(Name message) {
        List<Property> visible = properties(message);
        return search.messages().properties(Type.declared(message)).stream()
                .filter(property -> property.isKey() || property.isLink())
                .map(own -> visible.stream()
                        .filter(p -> p.name().equals(own.name()))
                        .findFirst()
                        .orElse(own))
                .toList();
    }

    /** Whether generated code can name the type with a class literal. If not, that is reported. */
    boolean checkUsable(Name type) {
        ClassInfo info = types.info(type);
        if (!info.access().allows(type, scope.packageName())) {
            report(Code.INACCESSIBLE, type + " is not accessible from " + connector, "make it public");
        } else if (!info.typeParameters().isEmpty()) {
            report(
                    Code.BAD_CONNECTOR,
                    connector + " cannot have a repository of the generic type " + type,
                    "use a type with no parameters");
        } else {
            return true;
        }
        return false;
    }

    /** Whether the connector cannot name the class. */
    boolean isHidden(Name type) {
        try {
            return !types.info(type).access().allows(type, scope.packageName());
        } catch (Catalog.Unresolved e) {
            return true;
        }
    }

    void report(Code code, String headline, String fix, String... details) {
        diagnostics.add(new Diagnostic(code, headline, List.of(details), fix, List.of(site)));
    }

    void report(Diagnostic diagnostic) {
        diagnostics.add(diagnostic.orAt(site));
    }

    List<Diagnostic> diagnostics() {
        return List.copyOf(diagnostics);
    }

    /** Every pair that the connector itself asked for. */
    List<Pair> pairs() {
        return List.copyOf(pairs);
    }

    void require(Name message, boolean reading, boolean ids) {
        abilities.merge(message, new ConnectorPlan.Abilities(reading, !reading, ids), ConnectorPlan.Abilities::and);
    }

    ConnectorPlan.Abilities abilities(Name message) {
        return abilities.getOrDefault(message, ConnectorPlan.Abilities.NONE);
    }

    List<Property> properties(Name type) {
        return search.shapes(scope.packageName()).readable(Type.declared(type));
    }

    List<Property> ownId(Name message) {
        return identifiers(message).stream().filter(Property::isKey).toList();
    }

    List<Link> links(Name message) {
        return Link.among(identifiers(message));
    }

    List<Value.Read> idOf(Name message, List<Property> parts) {
        return plan(
                message,
                attempt -> LinkValues.id(attempt, List.of(), parts),
                id -> id.stream().flatMap(Value::pairs));
    }

    ConnectorPlan.LinkId idOf(Name message, Link link) {
        return new ConnectorPlan.LinkId(link, idOf(message, link.parts()));
    }

    /** Plans something in the connector's scope, and keeps the pairs that it needs for validation. */
    <T> T plan(Name about, Function<Attempt, T> work, Function<T, Stream<Pair>> needs) {
        Type type = Type.declared(about);
        T result = planner.within(new Pair(scope, type, type, Hints.NONE, null), work, needs)
                .result();
        needs.apply(result).forEach(pairs::add);
        return result;
    }
}
