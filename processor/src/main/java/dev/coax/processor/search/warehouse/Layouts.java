package dev.coax.processor.search.warehouse;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Marks;
import dev.coax.processor.model.Name;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.EntityType;
import dev.coax.processor.model.warehouse.Layout;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.check.WarehouseChecker;
import dev.coax.processor.search.warehouse.proof.TargetView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Decides the tables of a warehouse: those of its entities, and those of its target. */
final class Layouts {
    private final Desk desk;
    private final WarehouseChecker checker;
    private final Set<String> taken = new HashSet<>(Set.of("origin"));
    private final Map<Object, String> tables = new HashMap<>();

    Layouts(Desk desk, WarehouseChecker checker) {
        this.desk = desk;
        this.checker = checker;
    }

    private String tableOf(Name type) {
        EntityType entity = Objects.requireNonNull(desk.stored.get(type));
        return tables.computeIfAbsent(entity, _ -> Carriers.unique("merged_" + Carriers.snakeCase(entity.name), taken));
    }

    String tableOf(TargetView view) {
        return tables.computeIfAbsent(view, _ -> {
            String named = desk.types
                    .info(view.type.name())
                    .marks()
                    .first(Mark.Row.class)
                    .map(Mark.Row::table)
                    .orElse("");
            return Carriers.unique(
                    named.isEmpty() ? Carriers.snakeCase(view.type.name().simple()) : named, taken);
        });
    }

    /** Gives a type of entity its table, or the reason why it has none. Only a load of the entities needs it. */
    void lay(EntityType entity) {
        Carriers carriers = new Carriers(desk, checker);
        carriers.allowChildren(tableOf(entity.type), taken);
        List<Layout.Reference> references = new ArrayList<>();
        try {
            carriers.add("entity", entity.id.path, new Expression.Stored(0, entity.id), true);
            for (Attribute attribute : entity.attributes) {
                if (!attribute.isGap() && attribute.role != Attribute.Role.MANY) {
                    String name = entity.isPairs ? attribute.path : Carriers.nameOf(attribute.steps);
                    List<String> columns =
                            carriers.add(name, attribute.path, new Expression.Stored(0, attribute), false);
                    if (attribute.role == Attribute.Role.LINK) {
                        references.add(new Layout.Reference(columns, tableOf(attribute.linked())));
                    }
                }
            }
            entity.layout = new Layout(tableOf(entity.type), carriers.columns, references, carriers.children);
        } catch (Refused refused) {
            entity.whyNoTable = entity + " has no table. " + refused.getMessage();
        }
    }

    Layout of(TargetView view) {
        Carriers carriers = new Carriers(desk, checker, "provenance");
        Expression row = new Expression.Message(0, view.type.with(Nullness.NON_NULL));
        Map<String, List<String>> columns = new HashMap<>();
        for (Property property : view.properties) {
            Expression value = Formulas.get(row, property);
            if (view.checked.columns().getOrDefault(property.name(), value).isSensitive() && !value.isSensitive()) {
                value = new Expression.Column(
                        0,
                        new Property(
                                property.name(),
                                property.type(),
                                property.member(),
                                property.marks().and(new Marks(List.of(new Mark.Sensitive()))),
                                property.site()));
            }
            columns.put(
                    property.name(),
                    carriers.add(Carriers.nameOf(List.of(property)), property.name(), value, property.isKey()));
        }
        List<Layout.Reference> references = view.links.entrySet().stream()
                .map(link -> new Layout.Reference(
                        link.getKey().parts().stream()
                                .flatMap(part -> Objects.requireNonNull(columns.get(part.name())).stream())
                                .toList(),
                        tableOf(link.getValue())))
                .toList();
        return new Layout(tableOf(view), carriers.columns, references, List.of());
    }
}
