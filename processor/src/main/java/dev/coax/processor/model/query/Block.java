package dev.coax.processor.model.query;

import dev.coax.runtime.query.Aggregation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One select: the join of its items under its conditions, and then its stages in the order of these fields. Checking and
 * rewriting change it in place.
 *
 * <p>Every slot of a query is defined once. A stage that merges rows keeps the first, so a block needs no list of
 * columns: whatever is around it reads the slots that the merged rows agree on.
 */
public final class Block {
    public final List<Item> items = new ArrayList<>();
    public final List<Expression> where = new ArrayList<>();

    /** Empty for one group of all rows, and null for no grouping. */
    public @Nullable List<Expression> groups;

    public final List<Total> totals = new ArrayList<>();
    public final List<Expression> having = new ArrayList<>();
    public @Nullable List<Expression> distinct;
    public @Nullable Identity identity;
    public final List<Ordering> order = new ArrayList<>();
    public @Nullable Expression limit;
    public @Nullable Expression offset;

    /** The result of a whole query or a nested one, or the columns of one side of a {@link Item.Combined}. */
    public final List<Expression> outputs = new ArrayList<>();

    /** An aggregate, and the slot that gets it. */
    public record Total(Expression.Slot slot, Aggregation function, boolean isDistinct, Expression value) {}

    /** One key of an ordering. */
    public record Ordering(Expression value, boolean isDescending, boolean nullsFirst) {}

    /**
     * A view's key, and the values that rows with one key must agree on.
     *
     * @param whole gives the view's block anew, with slots of its own and all its columns
     * @param isNarrowed whether a condition may drop some rows of a key before they are compared
     */
    public record Identity(
            String view, List<Expression> key, List<Agreed> columns, Supplier<Block> whole, boolean isNarrowed) {
        public Identity with(List<Agreed> others) {
            return new Identity(view, key, others, whole, isNarrowed);
        }
    }

    /**
     * A value of a view's column.
     *
     * @param place its index among all the view's values
     * @param isKept whether it is compared even if nothing outside the view reads it
     */
    public record Agreed(String name, int place, Expression value, boolean isKept) {
        public Agreed keptIf(boolean isWanted) {
            return new Agreed(name, place, value, isKept || isWanted);
        }
    }

    /** A block that gives the rows of this item. */
    public static Block of(Item item) {
        Block block = new Block();
        block.items.add(item);
        return block;
    }

    /** A block that gives the same rows. It shares this one's items, so neither may be rewritten. */
    public Block withoutOutputs() {
        Block copy = new Block();
        copy.items.addAll(items);
        copy.where.addAll(where);
        copy.groups = groups;
        copy.totals.addAll(totals);
        copy.having.addAll(having);
        copy.distinct = distinct;
        copy.identity = identity;
        copy.order.addAll(order);
        copy.limit = limit;
        copy.offset = offset;
        return copy;
    }

    public boolean isLimited() {
        return limit != null || offset != null;
    }

    /** Whether it gives the rows of its join as they are, in some order. */
    public boolean isPlain() {
        return groups == null && distinct == null && identity == null && !isLimited();
    }

    public void require(Expression condition) {
        Formulas.conjuncts(condition).stream()
                .filter(part -> !where.contains(part))
                .forEach(where::add);
    }

    /** The expressions of this block itself. */
    public List<Expression> expressions() {
        List<Expression> all = new ArrayList<>();
        change(expression -> {
            all.add(expression);
            return expression;
        });
        return all;
    }

    /** Changes each expression of this block itself. */
    public void change(UnaryOperator<Expression> change) {
        replaceAll(
                items,
                item -> item instanceof Item.Unnest(Expression.Slot slot, Expression elements)
                        ? new Item.Unnest(slot, change.apply(elements))
                        : item);
        Stream.of(where, having, outputs).forEach(list -> replaceAll(list, change));
        groups = groups == null ? null : groups.stream().map(change).toList();
        distinct = distinct == null ? null : distinct.stream().map(change).toList();
        replaceAll(totals, t -> new Total(t.slot(), t.function(), t.isDistinct(), change.apply(t.value())));
        replaceAll(order, key -> new Ordering(change.apply(key.value()), key.isDescending(), key.nullsFirst()));
        if (identity != null) {
            identity = new Identity(
                    identity.view(),
                    identity.key().stream().map(change).toList(),
                    identity.columns().stream()
                            .map(column -> new Agreed(
                                    column.name(), column.place(), change.apply(column.value()), column.isKept()))
                            .toList(),
                    identity.whole(),
                    identity.isNarrowed());
        }
    }

    // A list's own replaceAll fails the loops that are open over it, and those ask for a block's expressions.
    private static <T> void replaceAll(List<T> list, UnaryOperator<T> change) {
        for (int i = 0; i < list.size(); i++) {
            list.set(i, change.apply(list.get(i)));
        }
    }

    /** The blocks directly inside this one, each as often as it is used. */
    public List<Block> children() {
        List<Block> all = new ArrayList<>();
        items.forEach(item -> all.addAll(item.blocks()));
        for (Expression expression : expressions()) {
            expression.everyPart().forEach(part -> {
                if (part instanceof Expression.Nested nested) {
                    all.add(nested.block());
                }
            });
        }
        return all;
    }

    /** This block and all inside it. */
    public Stream<Block> everyBlock() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Block::everyBlock));
    }
}
