package dev.coax.cli.generate.tables;

import dev.coax.cli.generate.model.KeyName;
import dev.coax.cli.generate.model.Message;
import dev.coax.cli.generate.model.Names;
import dev.coax.cli.generate.model.Property;
import dev.coax.cli.generate.model.Shape.Scalar;
import dev.coax.jdbc.TableOutline;
import dev.coax.jdbc.TableOutline.Column;
import dev.coax.jdbc.TableOutline.Quirk;
import dev.coax.runtime.row.ColumnType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the message of one table. */
final class TableRow {
    final TableOutline table;
    final String name;

    /** The columns of its id, in order; none if the primary key cannot be one. */
    final List<String> id;

    private final List<Column> columns;

    /** By the names of their columns. */
    private final Map<String, Property> properties = new HashMap<>();

    private final List<String> order = new ArrayList<>();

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
            order.add(column.name());
        }
    }

    /** Its message, once it has its links. */
    Message.Row message(Consumer<String> notes) {
        for (Column column : columns) {
            if (column.quirk() != Quirk.NONE) {
                notes.accept(table.name() + "." + column.name() + ": " + remark(column));
            }
        }
        return new Message.Row(name, doc(), order.stream().map(this::property).toList(), table.name(), table.isView());
    }

    /** Whether a new row must be given a key that is only a number. */
    boolean lacksNewIds() {
        return id.size() == 1
                && columns.stream()
                        .anyMatch(column -> id.contains(column.name())
                                && !column.hasDefault()
                                && property(column.name()).link() == null
                                && KeyName.of(column.name()).isOwnIdOf(table.name())
                                && column.type() != ColumnType.TEXT);
    }

    /** The names of the columns that it has a property for. */
    List<String> columns() {
        return List.copyOf(order);
    }

    Property property(String column) {
        return Objects.requireNonNull(properties.get(column));
    }

    void link(String column, Property.Link link) {
        properties.put(column, property(column).linked(link));
    }

    void remark(String column, String sentence) {
        properties.put(
                column, property(column).documented(sentences(property(column).doc(), sentence)));
    }

    /** Puts the parts of a link in this order, unless that would move a part of the id, and tells whether it did. */
    boolean arrange(List<String> parts) {
        List<Integer> places = parts.stream().map(order::indexOf).sorted().toList();
        if (!places.stream().map(order::get).toList().equals(parts)
                && parts.stream().anyMatch(id::contains)) {
            return false;
        }
        for (int i = 0; i < parts.size(); i++) {
            order.set(places.get(i), parts.get(i));
        }
        return true;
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
            case READ_ONLY ->
                "Its type " + column.declared().replaceFirst("^_(.*)", "$1[]")
                        + " is read as text, and cannot be written.";
            case RETYPED -> "It is declared " + column.declared() + ", but holds other values.";
            case NUMBERS_AS_TEXT -> "It holds numbers among text, which are read and written as text.";
            case MIXED -> "No one type reads all its values, so some rows will be problems.";
        };
    }

    private static String sentences(String first, String second) {
        return (first + " " + second).strip();
    }
}
