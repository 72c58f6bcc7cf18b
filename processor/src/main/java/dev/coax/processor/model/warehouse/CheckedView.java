package dev.coax.processor.model.warehouse;

import dev.coax.processor.model.query.Attribute;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import java.util.Map;
import java.util.Set;

/**
 * A view of the target, as it is written.
 *
 * @param block whose one output is the row
 * @param columns the value of each property of the row, with no {@code Optional}
 * @param reads the attributes that it names
 */
public record CheckedView(Block block, Map<String, Expression> columns, Set<Attribute> reads) {}
