package dev.coax.processor.model.warehouse;

import dev.coax.processor.model.Mark;
import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.shape.Property;
import java.util.List;

/**
 * A constraint, as it applies to an entity or a row.
 *
 * @param path leads to the embedded value that it stands on, or is empty
 */
public record Constraint(Mark.Constraint mark, List<Property> path) {
    /**
     * A query for what breaks it, with no outputs yet.
     *
     * @param reads the attributes of the root's type that it names
     */
    public record Breach(Block block, Scan root, Expression condition, List<Attribute> reads) {}

    public String text() {
        String condition = mark.text().strip().replaceAll("\\s+", " ");
        return path.isEmpty() ? condition : condition + " in " + Property.path(path);
    }
}
