package dev.coax.processor.search.query.plan;

import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.query.Op;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.model.query.Wording;
import dev.coax.processor.search.query.Desk;
import dev.coax.processor.search.query.Refused;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What the planning of one query shares.
 *
 * @param uses of the whole query
 * @param pushes whether sources are given more than they need
 * @param mustBeComplete whether its method has no way to say that an answer is not
 * @param subqueries the plans, or refusals, of those that have been tried
 */
public record Planning(
        Desk desk, Uses uses, boolean pushes, boolean mustBeComplete, Map<Object, Supplier<List<Op>>> subqueries) {
    public Planning(Desk desk, Uses uses, boolean pushes, boolean mustBeComplete) {
        this(desk, uses, pushes, mustBeComplete, new HashMap<>());
    }

    /** The steps for this key, or their refusal, which are worked out only the first time. */
    List<Op> once(Object key, Supplier<List<Op>> work) {
        Supplier<List<Op>> known = subqueries.get(key);
        if (known == null) {
            try {
                List<Op> planned = work.get();
                known = () -> planned;
            } catch (Refused refused) {
                known = () -> {
                    throw refused;
                };
            }
            subqueries.put(key, known);
        }
        return known.get();
    }

    /** The slots of an item that anything reads. */
    List<Expression.Slot> read(Item item) {
        return uses.among(Uses.defined(item));
    }

    Expression.Slot slotFor(Expression value) {
        return desk.slot(new Wording().of(value), value.type(), value.isSensitive());
    }
}
