package dev.coax.processor.search.warehouse.proof;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Member;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Kinds;
import dev.coax.processor.model.shape.Link;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.CheckedView;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.check.WarehouseChecker;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A view of the target while it is planned: its rows as a type that constraints can speak of, and where its links lead. */
public final class TargetView {
    public final Member method;
    public final Type.Declared type;
    /** As it is written. Nothing changes it. */
    public final CheckedView checked;

    public final List<Property> properties;
    public final Map<Link, TargetView> links = new LinkedHashMap<>();
    /** Has a value for each property, and a link for each of {@link #links}. */
    public final EntityType rows;

    public final Mark.Query mark;
    private final Map<Attribute, Link> linksByAttribute = new HashMap<>();

    public TargetView(Desk desk, WarehouseChecker checker, Member method, Mark.Query mark) {
        this.method = method;
        this.mark = mark;
        Type row = method.type().cooked().parts().getFirst().bound().plain();
        if (!method.parameters().isEmpty()
                || !(row instanceof Type.Declared declared)
                || !row.parts().isEmpty()
                || desk.shapes.creation(row).slots().isEmpty()) {
            throw new Refused(
                    Code.BAD_TARGET,
                    method + " is no view of the target",
                    "take no parameters, and return a Target of a record or class that can be built from its properties");
        }
        type = declared;
        checked = checker.view(method, mark.text(), type);
        properties = desk.shapes.readable(type).stream()
                .filter(property -> checked.columns().containsKey(property.name()))
                .toList();
        Name home = desk.scope.home();
        rows = new EntityType(
                new Name(
                        home.packageName(),
                        home.nested() + "." + method.name() + "." + type.name().simple()),
                method.name(),
                false);
    }

    /** Its query. */
    String text() {
        return mark.text();
    }

    List<Property> key() {
        return properties.stream().filter(Property::isKey).toList();
    }

    Link link(Attribute attribute) {
        return Objects.requireNonNull(linksByAttribute.get(attribute));
    }

    TargetView target(Link link) {
        return Objects.requireNonNull(links.get(link));
    }

    /** Finds the view that each link leads to, and lets constraints name the rows. */
    public void connect(Desk desk, List<TargetView> views) {
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        properties.forEach(property -> attributes.put(
                property.name(),
                new Attribute(Attribute.Role.VALUE, property.name(), List.of(), Formulas.held(property.type()), null)));
        for (Link link : Link.among(properties)) {
            TargetView target = targetAmong(link, views);
            links.put(link, target);
            String name = link.counterparts().getFirst();
            boolean isFree = !attributes.containsKey(name) || link.name().equals(name);
            Attribute attribute = new Attribute(
                    Attribute.Role.LINK,
                    isFree ? name : link.parts().getFirst().name(),
                    List.of(),
                    Type.declared(target.rows.type),
                    target.rows.type);
            attributes.put(attribute.path, attribute);
            linksByAttribute.put(attribute, link);
        }
        attributes.values().forEach(attribute -> attribute.sources.add(method.name()));
        rows.attributes.addAll(attributes.values());
        desk.search
                .bundles()
                .invent(
                        rows.type,
                        attributes.values().stream()
                                .map(each -> new Member.Parameter(each.path, each.type, Marks.NONE, method.site()))
                                .toList());
        desk.stored.put(rows.type, rows);
    }

    private TargetView targetAmong(Link link, List<TargetView> views) {
        List<TargetView> found =
                views.stream().filter(view -> view.type.is(link.type())).toList();
        String name = type + "." + link.name();
        if (found.size() != 1) {
            throw new Refused(
                    Code.BAD_TARGET,
                    name + " links to " + link.type() + ", of which the target has "
                            + (found.isEmpty() ? "no view" : "several views"),
                    "link to the row type of exactly one method that returns a Target");
        }
        List<Type> key = typesOf(found.getFirst().key());
        if (!key.equals(typesOf(link.parts()))) {
            throw new Refused(
                    Code.BAD_TARGET,
                    name + " does not match the key of " + link.type(),
                    key.isEmpty()
                            ? "mark that key with @Identifier"
                            : "give the link these parts: " + Spelling.list(key));
        }
        return found.getFirst();
    }

    private static List<Type> typesOf(List<Property> parts) {
        return parts.stream()
                .map(part -> Formulas.held(part.type()).plain())
                .map(type -> Kinds.isWhole(type) ? Expression.WHOLE : type)
                .toList();
    }

    @Override
    public String toString() {
        return method.name();
    }
}
