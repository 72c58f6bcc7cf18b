package dev.coax.processor.search.query.plan;

import dev.coax.processor.model.query.Expression;
import dev.coax.processor.model.query.Feed;
import dev.coax.processor.model.query.Formulas;
import dev.coax.processor.model.query.Item;
import dev.coax.processor.model.query.Op;
import dev.coax.processor.model.query.Scan;
import dev.coax.processor.model.query.Uses;
import dev.coax.processor.search.query.Refused;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways to add one item to the rows so far. */
final class Steps {
    private final Planning planning;
    private final List<Expression> conditions;
    private final Set<Expression.Slot> bound;
    private final boolean isFirst;
    private final boolean isAlone;

    /** A way to add some items, the conditions that it takes care of, and what it is thought to cost. */
    record Step(List<Item> items, List<Op> ops, List<Expression> done, Costs cost) {}

    /**
     * Steps after which some of these conditions can be tested.
     *
     * @param isFirst whether the rows so far are only the seeds
     * @param isAlone whether there is just one seed, of which nothing is read
     */
    Steps(
            Planning planning,
            List<Expression> conditions,
            Set<Expression.Slot> bound,
            boolean isFirst,
            boolean isAlone) {
        this.planning = planning;
        this.conditions = conditions;
        this.bound = bound;
        this.isFirst = isFirst;
        this.isAlone = isAlone;
    }

    /** At least one way, for an item whose free slots are bound. */
    List<Step> of(Item item) {
        return switch (item) {
            case Scan scan -> List.of(scan(scan));
            case Item.Unnest unnest -> List.of(unnest(unnest));
            case Item.Outer outer -> List.of(outer(outer));
            case Item.Derived _, Item.Combined _ -> subquery(item);
        };
    }

    private Op.@Nullable Match match(Sorted sorted) {
        return isFirst && isAlone ? null : new Op.Match(sorted.keys(), Formulas.TRUE, false);
    }

    private Step scan(Scan scan) {
        Sorted sorted = Sorted.of(planning, conditions, bound, Uses.defined(scan));
        Feed feed = new Reads(planning, scan, sorted.own(), sorted.keys(), sorted.computed()).feed();
        Costs cost = Costs.ofScan(scan, sorted.own(), sorted.keys(), feed, isFirst && isAlone);
        return new Step(List.of(scan), read(scan, sorted, feed, match(sorted)), sorted.done(), cost);
    }

    private List<Op> read(Scan scan, Sorted sorted, Feed feed, Op.@Nullable Match match) {
        return Stream.concat(
                        Stream.of(new Op.Read(feed, match)), Disputes.search(planning, scan, sorted, feed).stream())
                .toList();
    }

    private Step unnest(Item.Unnest unnest) {
        Pipeline pipeline = new Pipeline(planning, bound, isAlone);
        pipeline.add(new Op.Unnest(unnest.slot(), pipeline.local(unnest.elements())));
        return new Step(List.of(unnest), pipeline.ops(), List.of(), Costs.UNNEST);
    }

    private Step outer(Item.Outer outer) {
        Scan scan = outer.table().orElse(null);
        List<Op> ops;
        if (scan != null) {
            Sorted sorted = sortOn(outer, scan);
            Feed feed = new Reads(planning, scan, sorted.own(), sorted.keys(), sorted.computed()).feed();
            ops = read(scan, sorted, feed, leftMatch(outer, sorted));
        } else {
            List<Expression.Slot> outside = List.copyOf(Uses.free(outer.block()));
            Pipeline pipeline = new Pipeline(planning, outside, outside.isEmpty()).block(outer.block(), List.of());
            presence(outer).forEach((slot, value) -> pipeline.add(new Op.Compute(slot, value)));
            List<Expression.Slot> slots = Stream.concat(
                            planning.read(outer).stream(), presence(outer).keySet().stream())
                    .distinct()
                    .toList();
            ops = List.of(new Op.Nest(outside, pipeline.ops(), slots, true));
        }
        return new Step(List.of(outer), checked(ops, outer), List.of(), Costs.LEFT_JOIN);
    }

    private Map<Expression.Slot, Expression> presence(Item.Outer outer) {
        return outer.isLink() || planning.uses().has(outer.present())
                ? Map.of(outer.present(), Formulas.TRUE)
                : Map.of();
    }

    private Sorted sortOn(Item.Outer outer, Scan scan) {
        Sorted sorted = Sorted.of(planning, outer.block().where, bound, Uses.defined(scan));
        sorted.computed().putAll(presence(outer));
        return sorted;
    }

    private static Op.Match leftMatch(Item.Outer outer, Sorted sorted) {
        List<Expression> rest = outer.block().where.stream()
                .filter(condition -> !sorted.done().contains(condition))
                .toList();
        return new Op.Match(sorted.keys(), Formulas.and(rest), true);
    }

    private static List<Op> checked(List<Op> join, Item.Outer outer) {
        List<Op> ops = new ArrayList<>(join);
        if (outer.isLink()) {
            ops.add(new Op.Filter(outer.check(
                    Stream.concat(Stream.of(outer.present()), outer.id().stream())
                            .toList(),
                    false)));
        }
        return ops;
    }

    /** One statement that joins these items, if their system can, with the given steps for when it declines. */
    Optional<Step> fused(List<Item> items, List<Op> declined) {
        if (items.getFirst() instanceof Item.Outer outer) {
            return outer.table().flatMap(scan -> fusedLeft(outer, scan, items, declined));
        }
        Set<Expression.Slot> slots = new LinkedHashSet<>();
        items.forEach(item -> slots.addAll(Uses.defined(item)));
        Sorted sorted = Sorted.of(planning, conditions, bound, slots);
        return Fusion.feed(planning, items, sorted)
                .map(feed -> new Step(
                        items,
                        either(feed, List.of(new Op.Read(feed, match(sorted))), declined),
                        sorted.done(),
                        Costs.UNNEST));
    }

    // Where a left join finds no row, the links behind it find none either, so they can be followed first.
    private Optional<Step> fusedLeft(Item.Outer outer, Scan scan, List<Item> items, List<Op> declined) {
        List<Item> rest = items.subList(1, items.size());
        if (!rest.stream()
                .allMatch(item -> item instanceof Item.Outer link
                        && link.isLink()
                        && link.id().stream().allMatch(Expression.Slot.class::isInstance))) {
            return Optional.empty();
        }
        Sorted sorted = sortOn(outer, scan);
        return Fusion.feed(
                        planning, Stream.concat(Stream.of(scan), rest.stream()).toList(), sorted)
                .map(feed -> new Step(
                        items,
                        either(feed, checked(List.of(new Op.Read(feed, leftMatch(outer, sorted))), outer), declined),
                        List.of(),
                        Costs.LEFT_JOIN));
    }

    private static List<Op> either(Feed feed, List<Op> accepted, List<Op> declined) {
        return List.of(
                new Op.Either(Objects.requireNonNull(feed.accesses().getFirst().statement()), accepted, declined));
    }

    /** A subquery is run for the keys of each batch of rows, or once and then hashed. */
    private List<Step> subquery(Item item) {
        Sorted sorted = Sorted.of(planning, conditions, bound, Uses.defined(item));
        List<Expression> inside = Stream.concat(sorted.joining().stream(), sorted.rest().stream())
                .filter(condition -> item instanceof Item.Combined
                        || Rewrites.passesUnder(item.blocks().getFirst(), condition))
                .toList();
        boolean isLateral = !Uses.free(item).isEmpty();
        boolean isKeyed = !Collections.disjoint(inside, sorted.joining());
        List<Step> steps = new ArrayList<>();
        try {
            if (!isLateral) {
                steps.add(once(item, sorted));
            }
        } catch (Refused refused) {
            if (!isKeyed) {
                throw refused;
            }
        }
        if (isLateral || (isKeyed && (planning.pushes() || steps.isEmpty()))) {
            Set<Expression.Slot> outside = Uses.free(item);
            inside.forEach(condition -> outside.addAll(Uses.free(condition)));
            outside.removeAll(Uses.defined(item));
            List<Op> plan = new Pipeline(planning, outside, false)
                    .subquery(item, inside)
                    .ops();
            List<Op> ops =
                    isFirst ? plan : List.of(new Op.Nest(List.copyOf(outside), plan, planning.read(item), false));
            steps.add(new Step(List.of(item), ops, inside, Costs.ofNested(item)));
        }
        return steps;
    }

    private Step once(Item item, Sorted sorted) {
        Pipeline pipeline = new Pipeline(planning, List.of(), true).subquery(item, List.of());
        Op.Match match = match(sorted);
        Costs cost = Costs.ofSubquery(item, !sorted.keys().isEmpty(), match == null);
        if (match == null) {
            return new Step(List.of(item), pipeline.ops(), List.of(), cost);
        }
        sorted.computed().forEach((slot, value) -> pipeline.add(new Op.Compute(slot, value)));
        return new Step(
                List.of(item),
                List.of(new Op.Join(pipeline.ops(), planning.read(item), match)),
                sorted.joining(),
                cost);
    }
}
