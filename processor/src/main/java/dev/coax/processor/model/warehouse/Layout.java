package dev.coax.processor.model.warehouse;

import dev.coax.processor.model.plan.RowPlan;
import dev.coax.processor.model.query.Expression;
import java.util.List;

/** How objects become the rows of a table. */
public record Layout(String table, List<Column> columns, List<Reference> references, List<Child> children) {
    /**
     * A column.
     *
     * @param value of the carrier's type, from an {@link Expression.Stored} or from a message that is the row of a view
     */
    public record Column(String name, RowPlan.Carrier carrier, Expression value, boolean isKey, boolean isRequired) {}

    /** A foreign key. */
    public record Reference(List<String> columns, String table) {}

    /**
     * The table for a collection or map. Its columns follow the owner's key and the position, and are made from the cells
     * of an element and of its key.
     */
    public record Child(String position, Expression collection, Layout layout, boolean isSecret) {}
}
