package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.Request;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.jdbc.TableOutline;
import dev.coax.jdbc.TableOutline.Column;
import dev.coax.jdbc.TableOutline.ForeignKey;
import dev.coax.jdbc.TableOutline.Quirk;
import dev.coax.runtime.row.ColumnType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the message of one table. */
final class TableRow {
    final TableOutline table;
    final String name;

    private final List<Column> columns;

    /** By the names of their columns. */
    private final Map<String, Property> properties = new LinkedHashMap<>();

    /** The columns of its id, in order; none if the primary key cannot be one. */
    private final List<String> id;

    TableRow(TableOutline table, String name) {
        this.table = table;
        this.name = name;
        columns = table.columns().stream()
                .filter(column -> column.quirk() != Quirk.COMPUTED)
                .toList();
        long idParts = columns.stream()
                .filter(column -> table.primaryKey().contains(column.name()) && column.type() != ColumnType.BYTES)
                .count();
        id = idParts == table.primaryKey().size() ? table.primaryKey() : List.of();
        List<String> names = Names.properties(columns.stream().map(Column::name).toList());
        for (Column column : columns) {
            Property property = Property.of(names.get(properties.size()), column.name(), scalar(column))
                    .nullable(column.isNullable())
                    .id(id.contains(column.name()))
                    .documented(sentences(column.remarks(), remark(column)));
            properties.put(column.name(), property);
        }
    }

    /** Its message, with links to these rows, which are given by the names of their tables. */
    Message.Row message(Map<String, TableRow> rows, Request request) {
        List<String> order = new ArrayList<>(properties.keySet());
        // Where keys overlap, a column goes to the one that says most.
        List<ForeignKey> keys = table.foreignKeys().stream()
                .filter(key -> properties.keySet().containsAll(key.columns()))
                .sorted(Comparator.comparingInt(key -> -key.columns().size()))
                .toList();
        for (ForeignKey key : keys) {
            TableRow target = key.schema().equals(table.schema()) ? rows.get(key.table()) : null;
            if (target == null || !link(key, target, order)) {
                mention(key, target);
            }
        }
        for (Column column : columns) {
            if (column.quirk() == Quirk.MIXED || column.quirk() == Quirk.READ_ONLY) {
                request.notes().accept(table.name() + "." + column.name() + ": " + remark(column));
            }
        }
        return new Message.Row(name, doc(), order.stream().map(this::property).toList(), table.name());
    }

    /** Whether a new row must be given a key that is only a number. */
    boolean lacksNewIds() {
        return id.size() == 1
                && columns.stream()
                        .anyMatch(column -> id.contains(column.name())
                                && !column.hasDefault()
                                && property(column.name()).link() == null
                                && Names.words(column.name()).contains("id")
                                && column.type() != ColumnType.TEXT);
    }

    /** Makes a link of the key, if it holds the target's id, and tells whether it did. */
    private boolean link(ForeignKey key, TableRow target, List<String> order) {
        if (!target.isId(key)
                || key.columns().stream().anyMatch(column -> property(column).link() != null)) {
            return false;
        }
        List<String> parts = target.id.stream()
                .map(part -> key.columns().get(key.targets().indexOf(part)))
                .toList();
        // A link is absent as a whole, which would lose a part that is always there.
        if (parts.stream().map(part -> property(part).mayBeNull()).distinct().count() > 1) {
            return false;
        }
        // The parts of a link stand in the order of the linked id, but those of an own id must not move.
        List<Integer> places = parts.stream().map(order::indexOf).sorted().toList();
        if (!places.stream().map(order::get).toList().equals(parts)
                && parts.stream().anyMatch(id::contains)) {
            return false;
        }
        String shared = parts.size() == 1 ? "" : parts.getLast();
        for (int i = 0; i < parts.size(); i++) {
            String part = parts.get(i);
            order.set(places.get(i), part);
            properties.put(part, property(part).linked(new Property.Link(target.name, true, shared)));
        }
        return true;
    }

    private boolean isId(ForeignKey key) {
        return !id.isEmpty()
                && key.columns().size() == id.size()
                && Set.copyOf(key.targets()).equals(Set.copyOf(id));
    }

    private void mention(ForeignKey key, @Nullable TableRow target) {
        String place = (key.schema().equals(table.schema()) ? "" : key.schema() + ".") + key.table();
        for (String column : key.columns()) {
            Property property = property(column);
            String refers = (key.columns().size() > 1 ? "Part of a foreign key to " : "A foreign key to ") + place
                    + " (" + String.join(", ", key.targets()) + ").";
            properties.put(column, property.documented(sentences(property.doc(), refers)));
        }
        for (int i = 0;
                target != null
                        && i < Math.min(key.columns().size(), key.targets().size());
                i++) {
            String column = key.columns().get(i);
            if (target.id.contains(key.targets().get(i)) && property(column).link() == null) {
                properties.put(column, property(column).linked(Property.Link.suggested(target.name)));
            }
        }
    }

    private Property property(String column) {
        return Objects.requireNonNull(properties.get(column));
    }

    private String doc() {
        String computed = table.columns().stream()
                .filter(column -> column.quirk() == Quirk.COMPUTED)
                .map(Column::name)
                .collect(Collectors.joining(", "));
        return Stream.of(
                        "A row of the " + (table.isView() ? "view " : "table ")
                                + (table.needsSchema() ? table.schema() + "." : "") + table.name() + ".",
                        table.remarks(),
                        computed.isEmpty() ? "" : "It leaves out what the database computes: " + computed + ".",
                        id.equals(table.primaryKey()) ? "" : "Its primary key cannot serve as an id.")
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private static Scalar scalar(Column column) {
        boolean isInt = column.type() == ColumnType.LONG && column.bits() > 0 && column.bits() <= Integer.SIZE;
        return isInt ? Scalar.INT : Scalars.of(column.type());
    }

    private static String remark(Column column) {
        return switch (column.quirk()) {
            case NONE, COMPUTED -> "";
            case READ_ONLY -> "Its type " + column.declared() + " is read as text, and cannot be written.";
            case RETYPED -> "It is declared " + column.declared() + ", but holds other values.";
            case MIXED -> "No one type reads all its values, so some rows will be problems.";
        };
    }

    private static String sentences(String first, String second) {
        return (first + " " + second).strip();
    }
}
