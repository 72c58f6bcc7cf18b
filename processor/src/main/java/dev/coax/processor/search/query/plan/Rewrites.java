package dev.coax.processor.search.query.plan;

import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.query.Nulls;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.search.query.Desk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The rewrites that are good whatever the sources can do. They change a query's blocks in place. */
public final class Rewrites {
    private final Block root;
    private final List<String> notes = new ArrayList<>();

    private Rewrites(Block root) {
        this.root = root;
    }

    /** Rewrites a query, and says what it has left out that a reader might miss. */
    public static List<String> apply(Desk desk, Block root) {
        Rewrites rewrites = new Rewrites(root);
        rewrites.untilSettled(Rewrites::unfold);
        root.everyBlock().distinct().toList().forEach(block -> Disputes.keepObjects(block, root));
        Pruning pruning = new Pruning(root, rewrites.notes);
        rewrites.untilSettled(block -> unfold(block)
                || pruning.apply(block)
                || hoistLinks(block)
                || pushInside(block)
                || rewrites.tighten(block));
        Keys keys = new Keys(desk, root);
        root.everyBlock().distinct().toList().forEach(block -> {
            keys.fromNestedQueries(block);
            addImpliedEqualities(block);
            keys.fromLists(block);
        });
        return List.copyOf(rewrites.notes);
    }

    /** Only merges the views and subqueries that do no more than join and filter. */
    public static Block unfolded(Block root) {
        new Rewrites(root).untilSettled(Rewrites::unfold);
        return root;
    }

    private void untilSettled(Predicate<Block> rewrite) {
        boolean hasChanged = true;
        while (hasChanged) {
            hasChanged = false;
            for (Block block : root.everyBlock().distinct().toList()) {
                // A change may have taken later blocks out of the query.
                if (rewrite.test(block)) {
                    hasChanged = true;
                    break;
                }
            }
        }
    }

    /** Replaces slots everywhere in a query. */
    static void replace(Block root, Map<Expression.Slot, ? extends Expression> slots) {
        for (Block block : root.everyBlock().distinct().toList()) {
            block.change(expression -> expression.replace(slots::get));
            Expression conditions = Formulas.and(block.where);
            block.where.clear();
            block.require(conditions);
        }
    }

    /** Merges the views and subqueries that only join and filter into the block that reads them. */
    private static boolean unfold(Block block) {
        boolean hasChanged = false;
        for (int i = 0; i < block.items.size(); i++) {
            if (block.items.get(i) instanceof Item.Derived(Block inner) && inner.isPlain()) {
                // A lone table keeps its order, as a reader of "(select ... order by ...) limit 3" expects.
                if (block.items.size() == 1
                        && block.order.isEmpty()
                        && block.groups == null
                        && block.distinct == null) {
                    block.order.addAll(inner.order);
                }
                merge(block, i--, inner);
                hasChanged = true;
            }
        }
        return hasChanged;
    }

    private static void merge(Block block, int index, Block inner) {
        block.items.remove(index);
        block.items.addAll(index, inner.items);
        // The inner conditions go first, since the outer ones may count on them, as a division does.
        List<Expression> outer = List.copyOf(block.where);
        block.where.clear();
        inner.where.forEach(block::require);
        outer.forEach(block::require);
    }

    /** Follows the links of a left join's table after that join, so that each is a plain left join. */
    private static boolean hoistLinks(Block block) {
        for (int i = 0; i < block.items.size(); i++) {
            if (block.items.get(i) instanceof Item.Outer outer) {
                Block inner = outer.block();
                for (Item item : inner.items.reversed()) {
                    if (item instanceof Item.Outer link && link.isLink() && canLeave(link, inner)) {
                        inner.items.remove(link);
                        block.items.add(i + 1, link);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean canLeave(Item.Outer link, Block from) {
        Set<Expression.Slot> own = Uses.defined(link);
        Set<Expression.Slot> around = Uses.defined(from);
        around.removeAll(own);
        return Uses.in(from).outside(Uses.in(link)).among(own).isEmpty()
                && Nulls.rejects(Formulas.and(link.block().where), around::contains);
    }

    /** Moves a condition on one subquery's rows into it. */
    private static boolean pushInside(Block block) {
        for (Item item : block.items) {
            if (item instanceof Item.Derived || item instanceof Item.Combined) {
                Set<Expression.Slot> own = Uses.defined(item);
                for (Expression condition : block.where) {
                    if (!condition.isFixed()
                            && own.containsAll(Uses.free(condition))
                            && !condition.hasNested()
                            && push(item, condition)) {
                        block.where.remove(condition);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean push(Item item, Expression condition) {
        if (item instanceof Item.Combined both) {
            both.blocks().forEach(side -> side.require(both.on(side, condition)));
            return true;
        }
        Block inner = item.blocks().getFirst();
        if (passesUnder(inner, condition)) {
            inner.identity = Disputes.under(inner, List.of(condition));
            inner.require(condition);
            return true;
        }
        return inner.groups != null && !inner.isLimited() && inner.having.add(condition);
    }

    /** Whether a condition on a block's result may as well be one on the rows of its join. */
    static boolean passesUnder(Block block, Expression condition) {
        Set<Expression.Slot> read = Uses.free(condition);
        return !block.isLimited()
                && (block.groups == null || !block.groups.isEmpty())
                && block.totals.stream().noneMatch(total -> read.contains(total.slot()));
    }

    /** Makes an inner join of a left join whose row of nulls a condition would drop. */
    private boolean tighten(Block block) {
        Expression conditions = Formulas.and(block.where);
        for (int i = 0; i < block.items.size(); i++) {
            if (block.items.get(i) instanceof Item.Outer outer
                    && Nulls.rejects(conditions, Uses.defined(outer)::contains)) {
                merge(block, i, outer.block());
                replace(root, Map.of(outer.present(), Formulas.TRUE));
                return true;
            }
        }
        return false;
    }

    /** From a = b and b = c adds a = c, so that any of them can give the others their value. */
    private static void addImpliedEqualities(Block block) {
        List<Set<Expression>> classes = new ArrayList<>();
        for (Expression condition : block.where) {
            if (Formulas.isEquality(condition)
                    && condition.arguments().stream()
                            .allMatch(side -> side instanceof Expression.Slot || side.isFixed())) {
                Set<Expression> merged = new LinkedHashSet<>();
                // A shared literal says nothing that a join could use.
                List<Expression> slots = condition.arguments().stream()
                        .filter(side -> !side.isFixed())
                        .toList();
                List<Set<Expression>> touched = classes.stream()
                        .filter(each -> !Collections.disjoint(each, slots))
                        .toList();
                touched.forEach(merged::addAll);
                classes.removeAll(touched);
                merged.addAll(condition.arguments());
                classes.add(merged);
            }
        }
        Set<Expression.Slot> own = Uses.defined(block);
        for (Set<Expression> equal : classes) {
            List<Expression> all = List.copyOf(equal);
            for (int i = 0; i < all.size(); i++) {
                for (Expression other : all.subList(i + 1, all.size())) {
                    if ((own.contains(all.get(i)) || own.contains(other))
                            && !block.where.contains(Formulas.equal(other, all.get(i)))) {
                        block.require(Formulas.equal(all.get(i), other));
                    }
                }
            }
        }
    }
}
