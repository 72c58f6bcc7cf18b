package dev.coax.processor.search.warehouse;

import dev.coax.processor.model.Code;
import dev.coax.processor.model.Container;
import dev.coax.processor.model.Mark;
import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Type;
import dev.coax.processor.model.Wrapper;
import dev.coax.processor.model.plan.Hints;
import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.shape.Property;
import dev.coax.processor.model.warehouse.Layout;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import dev.coax.processor.search.query.check.WarehouseChecker;
import dev.coax.processor.search.row.RowPlanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a value into the columns of one table, and its collections into further tables. */
final class Carriers {
    private static final Hints AS_STORED = Hints.of(Hints.Mode.VERBATIM);

    final List<Layout.Column> columns = new ArrayList<>();
    final List<Layout.Child> children = new ArrayList<>();
    private final Desk desk;
    private final WarehouseChecker checker;
    private final Set<String> taken = new HashSet<>();
    /** The names of the columns that it has from its owners, with its position. */
    private final List<String> inherited = new ArrayList<>();

    private String table = "";
    private @Nullable Set<String> tables;
    private boolean isSecret;

    /** Columns whose names avoid the reserved ones. */
    Carriers(Desk desk, WarehouseChecker checker, String... reserved) {
        this.desk = desk;
        this.checker = checker;
        taken.addAll(List.of(reserved));
    }

    /** Lets collections have tables, whose names start with this one's and avoid those that are taken. */
    void allowChildren(String table, Set<String> tables) {
        this.table = table;
        this.tables = tables;
    }

    static String snakeCase(String name) {
        return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|\\.", "_")
                .toLowerCase(Locale.ROOT);
    }

    static String nameOf(List<Property> steps) {
        return steps.stream()
                .map(step -> step.marks()
                        .first(Mark.Column.class)
                        .map(Mark.Column::name)
                        .orElseGet(() -> snakeCase(step.name())))
                .collect(Collectors.joining("_"));
    }

    /** The name, or else one like it that is not among these in any case. */
    static String unique(String name, Set<String> taken) {
        String unique = name;
        for (int n = 2; !taken.add(unique.toLowerCase(Locale.ROOT)); n++) {
            unique = name + "_" + n;
        }
        return unique;
    }

    /**
     * Adds the columns of a value, and gives their names.
     *
     * @throws Refused if no columns can hold it
     */
    List<String> add(String name, String path, Expression value, boolean isKey) {
        int before = columns.size();
        add(name, path, value, isKey, List.of());
        return columns.subList(before, columns.size()).stream()
                .map(Layout.Column::name)
                .toList();
    }

    private void add(String name, String path, Expression value, boolean isKey, List<Type> around) {
        Type type = value.type().plain();
        List<Type> scalars = desk.plan(attempt -> RowPlanner.storedAs(attempt, type), _ -> Stream.empty())
                .result();
        if (scalars.size() == 1 && desk.isSound(desk.tryFlow(type, scalars.getFirst(), AS_STORED))) {
            RowPlan.Carrier carrier = RowPlanner.carrierOf(scalars.getFirst());
            Expression carried = convert(convert(value, scalars.getFirst(), path), carrier.type(), path);
            columns.add(new Layout.Column(
                    unique(orValue(name), taken),
                    carrier,
                    carried,
                    isKey,
                    value.type().nullness() == Nullness.NON_NULL));
            return;
        }
        List<Type> inside = Stream.concat(around.stream(), Stream.of(type)).toList();
        Container container = desk.types.container(value.type()).orElse(null);
        if (tables != null
                && container != null
                && container.form() != Container.Form.STREAM
                && !around.contains(type)) {
            children.add(child(unique(table + "_" + orValue(name), tables), tables, path, value, container, inside));
            return;
        }
        List<Property> parts =
                desk.types.isStructured(type) && !desk.types.isSealed(type) ? desk.shapes.stored(type) : List.of();
        if (parts.isEmpty() || around.contains(type) || !type.parts().isEmpty()) {
            throw new Refused(
                    Code.BAD_TARGET,
                    "No column can hold " + path + " (" + type + ")",
                    "add @Coerces functions between it and text, a number or a date");
        }
        String prefix = name.isEmpty() ? "" : name + "_";
        parts.forEach(part -> add(prefix + nameOf(List.of(part)), path, Formulas.get(value, part), isKey, inside));
    }

    private Layout.Child child(
            String name,
            Set<String> tables,
            String path,
            Expression collection,
            Container container,
            List<Type> around) {
        Carriers child = new Carriers(desk, checker);
        child.allowChildren(name, tables);
        child.isSecret = isSecret || collection.isSensitive();
        child.inherited.addAll(inherited);
        columns.stream().filter(Layout.Column::isKey).forEach(key -> child.inherited.add(key.name()));
        child.taken.addAll(child.inherited);
        String position = unique("position", child.taken);
        child.inherited.add(position);
        if (container.key() != null) {
            child.add("key", path, new Expression.Cell(1, container.key().upper()), false, around);
        }
        Type element = container.element().upper();
        // The engine opens no other wrapper, so one is refused like any generic type.
        boolean isOpened = !Wrapper.wraps(element) || element.is(Optional.class);
        child.add("", path, new Expression.Cell(0, isOpened ? Formulas.held(element) : element), false, around);
        return new Layout.Child(
                position, collection, new Layout(name, child.columns, List.of(), child.children), child.isSecret);
    }

    /** An element has no name of its own. */
    private static String orValue(String name) {
        return name.isEmpty() ? "value" : name;
    }

    private Expression convert(Expression value, Type type, String path) {
        return value.type().plain().equals(type.plain())
                ? value
                : checker.convert(
                        value,
                        desk.flow(value.type().unmarked(), type, AS_STORED),
                        path,
                        isSecret || value.isSensitive());
    }
}
