package dev.coax.processor.search.query.plan;

import dev.coax.processor.model.Nullness;
import dev.coax.processor.model.Spelling;
import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.query.Uses;
import dev.coax.runtime.query.Combination;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Takes out of a query what cannot change its result. */
final class Pruning {
    private final Block root;
    private final List<String> notes;

    Pruning(Block root, List<String> notes) {
        this.root = root;
        this.notes = notes;
    }

    /** Removes something from the block, if it can. */
    boolean apply(Block block) {
        Uses uses = Uses.in(root);
        return dropAgreements(block, uses)
                || block.totals.removeIf(total -> !uses.has(total.slot()))
                || block.items.removeIf(
                        item -> item instanceof Item.Outer link && link.isLink() && isUnread(link, uses))
                || dropColumns(block, uses)
                || dropIdentity(block)
                || dropGuaranteedJoin(block, uses);
    }

    private static boolean isUnread(Item item, Uses uses) {
        return uses.outside(Uses.in(item)).among(Uses.defined(item)).isEmpty();
    }

    /** A view's rows need agree only on what is read of them. */
    private static boolean dropAgreements(Block block, Uses uses) {
        Block.Identity identity = block.identity;
        if (identity == null) {
            return false;
        }
        Uses outside = uses.outside(Uses.in(block));
        List<Block.Agreed> read = identity.columns().stream()
                .filter(column -> !column.value().isFixed()
                        && (column.isKept()
                                || Uses.free(column.value()).stream().allMatch(outside::has)))
                .toList();
        block.identity = identity.with(read);
        return read.size() < identity.columns().size();
    }

    private static boolean dropColumns(Block block, Uses uses) {
        for (Item item : block.items) {
            if (item instanceof Item.Combined both && both.how() == Combination.UNION_ALL) {
                for (int i = 0; i < both.slots().size() && both.slots().size() > 1; i++) {
                    if (!uses.has(both.slots().get(i))) {
                        both.slots().remove(i);
                        both.left().outputs.remove(i);
                        both.right().outputs.remove(i);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** A key needs no keeping where no two rows of the join can share it. */
    private static boolean dropIdentity(Block block) {
        if (block.identity == null
                || block.identity.key().stream().anyMatch(part -> part.type().nullness() == Nullness.NULLABLE)) {
            return false;
        }
        Set<Expression> known = new HashSet<>(block.identity.key());
        List<Item> open = new ArrayList<>(block.items);
        open.removeIf(item -> item instanceof Item.Outer outer && outer.isLink());
        for (int round = block.items.size(); round > 0; round--) {
            block.where.stream()
                    .filter(condition -> Formulas.isEquality(condition)
                            && condition.arguments().stream().anyMatch(known::contains))
                    .forEach(condition -> known.addAll(condition.arguments()));
            // Only an id is sure to be unique: a natural key is what the view is there to enforce.
            List<Item> settled = open.stream()
                    .filter(item -> item instanceof Scan scan && scan.isIdentifiedBy(known))
                    .toList();
            settled.forEach(item -> known.addAll(item.slots()));
            open.removeAll(settled);
        }
        if (open.isEmpty()) {
            block.identity = null;
        }
        return open.isEmpty();
    }

    /** A join that only finds the match which a source has promised. */
    private boolean dropGuaranteedJoin(Block block, Uses uses) {
        for (Item first : block.items) {
            for (Item second : block.items) {
                if (first instanceof Scan kept
                        && second instanceof Scan other
                        && !kept.equals(other)
                        && drop(block, kept, other, uses)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean drop(Block block, Scan kept, Scan other, Uses uses) {
        Map<Expression.Slot, Expression.Slot> pairs = new HashMap<>();
        List<Expression> joining = new ArrayList<>();
        for (Expression condition : kept.inclusions.isEmpty() ? List.<Expression>of() : block.where) {
            List<Expression> sides = condition.arguments();
            if (Formulas.isEquality(condition)) {
                sides = other.has(sides.getLast()) ? sides.reversed() : sides;
                if (other.has(sides.getFirst())
                        && kept.has(sides.getLast())
                        && isPromised(kept, other, Map.of((Expression.Slot) sides.getFirst(), (Expression.Slot)
                                sides.getLast()))) {
                    pairs.putIfAbsent((Expression.Slot) sides.getFirst(), (Expression.Slot) sides.getLast());
                    joining.add(Formulas.equal(
                            sides.getFirst(), Objects.requireNonNull(pairs.get((Expression.Slot) sides.getFirst()))));
                }
            }
        }
        boolean merges = block.groups == null && (block.distinct != null || block.identity != null);
        if (pairs.isEmpty()
                || !pairs.keySet().containsAll(uses.among(other.slots()))
                || !(merges || other.isKey(pairs.keySet()))
                || !isPromised(kept, other, pairs)
                || !pairs.entrySet().stream()
                        .allMatch(pair -> pair.getKey()
                                .type()
                                .plain()
                                .equals(pair.getValue().type().plain()))) {
            return false;
        }
        block.where.removeIf(condition -> Formulas.isEquality(condition)
                && joining.stream().anyMatch(each -> condition.arguments().containsAll(each.arguments())));
        block.items.remove(other);
        Rewrites.replace(root, pairs);
        notes.add(Spelling.list(other.sources) + " is not called for " + other.alias + ": each row of "
                + Spelling.list(kept.sources) + " is declared to have its " + other.type);
        return true;
    }

    private static boolean isPromised(Scan kept, Scan other, Map<Expression.Slot, Expression.Slot> pairs) {
        return kept.sources.stream()
                .allMatch(source -> kept.inclusions.stream()
                        .anyMatch(inclusion -> inclusion.source().equals(source.name())
                                && inclusion.type().equals(other.type)
                                && pairs.entrySet().stream()
                                        .allMatch(pair -> pair.getValue()
                                                .equals(inclusion.pairs().get(other.keyOf(pair.getKey()))))));
    }
}
