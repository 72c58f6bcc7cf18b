package dev.coax.processor.search.query.plan;

import dev.coax.processor.model.query.Block;
import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Feed;
import dev.coax.processor.model.query.Fold;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.query.Op;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.search.query.Refused;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sees that a keyed view, or a type with several partial sources, gives no value which another row with its key contradicts.
 * A condition could drop that row, so it only finds the keys, and the sources are then read again for those keys alone.
 */
final class Disputes {
    private Disputes() {}

    /** Has a view compare the id of each object of which the query reads a property that is no column. */
    static void keepObjects(Block block, Block root) {
        Block.Identity identity = block.identity;
        if (identity == null) {
            return;
        }
        Uses outside = Uses.in(root).outside(Uses.in(block));
        Set<Expression.Slot> unchecked = new HashSet<>(outside.among(Uses.defined(block)));
        Set<Expression.Slot> shown = new HashSet<>();
        Stream.concat(identity.key().stream(), identity.columns().stream().map(Block.Agreed::value))
                .map(Uses::free)
                .forEach(slots -> {
                    shown.addAll(slots);
                    if (slots.stream().allMatch(outside::has)) {
                        unchecked.removeAll(slots);
                    }
                });
        List<Item> items =
                block.everyBlock().flatMap(each -> each.items.stream()).toList();
        block.identity = identity.with(identity.columns().stream()
                .map(column -> column.keptIf(leadsTo(Uses.free(column.value()), unchecked, items, shown)))
                .toList());
    }

    /** Whether these are the id of an object that has a wanted slot, or links to one by an id that is not shown itself. */
    private static boolean leadsTo(
            Set<Expression.Slot> id, Set<Expression.Slot> wanted, List<Item> items, Set<Expression.Slot> shown) {
        for (Item item : items) {
            boolean isObject = (item instanceof Item.Outer link && link.isLink())
                    ? !Uses.in(link.id()).among(id).isEmpty()
                    : item instanceof Scan scan && !Collections.disjoint(scan.id, id);
            if (isObject) {
                Set<Expression.Slot> own = Uses.defined(item);
                Set<Expression.Slot> further = new HashSet<>(own);
                further.removeAll(shown);
                List<Item> links = items.stream()
                        .filter(other -> other instanceof Item.Outer && !other.equals(item))
                        .toList();
                if (!Collections.disjoint(own, wanted) || leadsTo(further, wanted, links, shown)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The block's identity, if it has one, once these conditions are on the rows of its join. */
    static Block.@Nullable Identity under(Block block, List<Expression> conditions) {
        Block.Identity identity = block.identity;
        if (identity == null) {
            return null;
        }
        // A condition on the key keeps or drops all the rows of a key together.
        Expression all = Formulas.and(conditions);
        if (readsOnly(all, identity.key(), Uses.defined(block))) {
            return identity;
        }
        Set<Expression.Slot> read = Uses.free(all);
        List<Block.Agreed> columns = identity.columns().stream()
                .map(column -> column.keptIf(read.containsAll(Uses.free(column.value()))))
                .toList();
        return new Block.Identity(identity.view(), identity.key(), columns, identity.whole(), true);
    }

    private static boolean readsOnly(Expression value, List<Expression> key, Set<Expression.Slot> among) {
        return key.contains(value)
                || (value instanceof Expression.Apply
                        ? value.arguments().stream().allMatch(part -> readsOnly(part, key, among))
                        : Collections.disjoint(Uses.free(value), among));
    }

    /** The step that compares all the view's rows for each key that has been kept. */
    static Op search(Planning planning, Block.Identity kept) {
        try {
            Block view = kept.whole().get();
            Block.Identity whole = Objects.requireNonNull(view.identity);
            for (int i = 0; i < kept.key().size(); i++) {
                view.require(Formulas.equal(whole.key().get(i), kept.key().get(i)));
            }
            Block root = Block.of(new Item.Derived(view));
            kept.columns()
                    .forEach(column ->
                            root.outputs.add(whole.columns().get(column.place()).value()));
            Rewrites.apply(planning.desk(), root);
            List<Expression.Slot> key = List.copyOf(Uses.free(root));
            Planning own = new Planning(planning.desk(), Uses.in(root), planning.pushes(), planning.mustBeComplete());
            return new Op.Gather(
                    otherRows(planning, kept.view()),
                    Fold.EXISTS,
                    key,
                    new Pipeline(own, key, key.isEmpty()).block(root, List.of()).ops());
        } catch (Refused refused) {
            throw refused.causing(
                    "The query could hide rows of " + kept.view()
                            + " that disagree, since the view cannot be read by its key",
                    "add the columns that the query tests to the key, or use distinct in place of a key");
        }
    }

    /** The steps that compare what partial sources have for each key that a feed has given, if a condition could hide it. */
    static List<Op> search(Planning planning, Scan scan, Sorted sorted, Feed feed) {
        List<Expression> same =
                Stream.<Expression>concat(feed.key().stream(), scan.id.stream()).toList();
        if (feed.key().isEmpty() || readsOnly(Formulas.and(sorted.done()), same, Uses.defined(scan))) {
            return List.of();
        }
        Slicing slicing = Slicing.of(scan, sorted.own(), planning.desk().types);
        if (slicing.slices().stream()
                .map(slicing::in)
                .noneMatch(sources -> sources.size() > 1 && sources.stream().noneMatch(slicing::isComplete))) {
            return List.of();
        }
        List<Op> ops = new ArrayList<>();
        List<Op.Key> keys = new ArrayList<>();
        List<Expression.Slot> copies = new ArrayList<>();
        for (Expression.Slot part : feed.key()) {
            copies.add(planning.desk().slot("found " + part.name(), part.type(), part.isSecret()));
            ops.add(new Op.Compute(copies.getLast(), part));
            keys.add(new Op.Key(part, copies.getLast()));
        }
        try {
            // What tells the sources apart stays, so that the same ones are asked.
            Feed whole = new Reads(planning, scan, Formulas.conjuncts(slicing.wanted()), keys, Map.of()).feed();
            Op read = new Op.Read(whole, new Op.Match(keys, Formulas.TRUE, false));
            ops.add(new Op.Gather(otherRows(planning, feed.type()), Fold.EXISTS, copies, List.of(read)));
            return List.copyOf(ops);
        } catch (Refused _) {
            // They have no other rows to give, and the answer will say that it may lack some.
            return List.of();
        }
    }

    private static Expression.Slot otherRows(Planning planning, String of) {
        return planning.desk().slot("the other rows of " + of, Expression.CONDITION, false);
    }
}
