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
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans a block as steps: one statement for as much as a source can do, and else its join and then each stage. */
public final class Pipeline {
    private final Planning planning;
    private final Set<Expression.Slot> outer;
    private final boolean isAlone;
    private final List<Op> ops = new ArrayList<>();
    private final Set<Expression.Slot> gathered = new HashSet<>();

    /** A query's steps, and its outputs over their slots. */
    public record Result(List<Op> ops, List<Expression> outputs) {}

    /**
     * A plan that starts from seeds with these slots.
     *
     * @param isAlone whether there is just one seed, of which nothing is read
     */
    Pipeline(Planning planning, Collection<Expression.Slot> outer, boolean isAlone) {
        this.planning = planning;
        this.outer = Set.copyOf(outer);
        this.isAlone = isAlone;
    }

    public static Result of(Planning planning, Block root) {
        Pipeline pipeline = new Pipeline(planning, List.of(), true).block(root, List.of());
        List<Expression> outputs = pipeline.local(root.outputs);
        return new Result(pipeline.ops(), outputs);
    }

    List<Op> ops() {
        return List.copyOf(ops);
    }

    void add(Op op) {
        ops.add(op);
    }

    static Map<Expression.Slot, Expression> zip(Collection<Expression.Slot> slots, List<Expression> values) {
        Map<Expression.Slot, Expression> map = new LinkedHashMap<>();
        slots.forEach(slot -> map.put(slot, values.get(map.size())));
        return map;
    }

    /** The rows of a derived or combined item that meet these conditions. */
    Pipeline subquery(Item item, List<Expression> conditions) {
        // Each order of each join around it asks again, which multiplies with every level of views.
        ops.addAll(planning.once(
                List.of(item, Set.copyOf(conditions), outer, isAlone),
                () -> new Pipeline(planning, outer, isAlone)
                        .fresh(item, conditions)
                        .ops()));
        return this;
    }

    private Pipeline fresh(Item item, List<Expression> conditions) {
        if (!(item instanceof Item.Combined both)) {
            return block(item.blocks().getFirst(), conditions);
        }
        List<List<Op>> sides = new ArrayList<>();
        for (Block side : both.blocks()) {
            Pipeline pipeline = new Pipeline(planning, outer, isAlone);
            pipeline.block(
                    side,
                    conditions.stream()
                            .map(condition -> both.on(side, condition))
                            .toList());
            zip(both.slots(), pipeline.local(side.outputs))
                    .forEach((slot, value) -> pipeline.add(new Op.Compute(slot, value)));
            sides.add(pipeline.ops());
        }
        add(new Op.Combine(sides.getFirst(), both.how(), sides.getLast(), both.slots()));
        return this;
    }

    /** The rows of a block, with more conditions on those of its join. */
    Pipeline block(Block block, List<Expression> more) {
        Stage done = isAlone && more.isEmpty() && planning.pushes() ? statement(block) : null;
        if (done == null) {
            join(block, more);
        }
        stages(block, more, stage -> stage.isAfter(done == null ? Stage.JOIN : done));
        return this;
    }

    private void join(Block block, List<Expression> more) {
        List<Expression> conditions = Formulas.conjuncts(
                Formulas.and(Stream.concat(block.where.stream(), more.stream()).toList()));
        JoinOrder.Joined joined = new JoinOrder(planning, block.items, conditions, outer, isAlone).plan();
        ops.addAll(joined.ops());
        joined.rest().forEach(condition -> add(new Op.Filter(local(condition))));
    }

    /** Gives a source as many stages as one statement can hold, and says up to which. */
    private @Nullable Stage statement(Block block) {
        List<Stage> stages =
                Stream.of(Stage.values()).filter(stage -> stage.isIn(block)).toList();
        for (Stage last : stages.reversed()) {
            boolean isBare = last == Stage.JOIN
                    && block.where.isEmpty()
                    && block.items.size() == 1
                    && block.items.getFirst() instanceof Scan;
            List<Expression.Nested> singles = last != stages.getLast() ? List.of() : singles(block);
            if ((!singles.isEmpty() && statement(block, last, singles))
                    || (!isBare && statement(block, last, List.of()))) {
                return last;
            }
        }
        return null;
    }

    private static List<Expression.Nested> singles(Block block) {
        return block.outputs.stream()
                .flatMap(Expression::everyPart)
                .flatMap(part -> part instanceof Expression.Nested nested
                                && (nested.fold() == Fold.SINGLE || nested.fold() == Fold.EXISTS)
                        ? Stream.of(nested)
                        : Stream.empty())
                .distinct()
                .toList();
    }

    private boolean statement(Block block, Stage last, List<Expression.Nested> nested) {
        Block taken = new Block();
        taken.items.addAll(block.items);
        taken.where.addAll(block.where);
        taken.outputs.addAll(nested);
        Stream.of(Stage.values())
                .filter(stage -> !stage.isAfter(last))
                .forEach(stage -> taken.outputs.addAll(stage.of(block).expressions()));
        Set<Expression.Slot> defined = Uses.defined(last.isAfter(Stage.JOIN) ? block : taken);
        List<Expression.Slot> slots =
                new ArrayList<>(planning.uses().outside(Uses.in(taken)).among(defined));
        List<Expression> wanted =
                Stream.<Expression>concat(slots.stream(), nested.stream()).toList();
        Statements statements = new Statements(planning);
        Statements.Translated translated =
                statements.translate(block, last, wanted).orElse(null);
        if (translated == null) {
            return false;
        }
        nested.forEach(query -> slots.add(query.slot()));
        Feed feed = statements.feed(
                translated.statement(), List.of(), List.of(), zip(slots, translated.values()), Formulas.TRUE);
        Pipeline declined = new Pipeline(planning, outer, true);
        declined.join(block, List.of());
        declined.stages(block, List.of(), stage -> stage.isAfter(Stage.JOIN) && !stage.isAfter(last));
        nested.forEach(declined::local);
        nested.forEach(query -> gathered.add(query.slot()));
        add(new Op.Either(translated.statement(), List.of(new Op.Read(feed, null)), declined.ops()));
        return true;
    }

    private void stages(Block block, List<Expression> more, Predicate<Stage> which) {
        Stream.of(Stage.values())
                .filter(stage -> stage.isIn(block) && which.test(stage))
                .forEach(stage -> stage(block, more, stage, which.test(Stage.LIMIT)));
    }

    private void stage(Block block, List<Expression> more, Stage stage, boolean isLimitLocal) {
        Block own = stage.of(block);
        own.change(this::local);
        Op.Limit limit = isLimitLocal ? new Op.Limit(block.limit, block.offset) : new Op.Limit(null, null);
        switch (stage) {
            case JOIN -> {}
            case GROUP -> {
                add(new Op.Group(Objects.requireNonNull(own.groups), own.totals));
                // A group of no rows has none of what was gathered for rows.
                if (own.groups.isEmpty()) {
                    gathered.clear();
                }
            }
            case HAVING -> add(new Op.Filter(Formulas.and(own.having)));
            case DISTINCT -> add(new Op.Distinct(Objects.requireNonNull(own.distinct)));
            case IDENTITY -> {
                Block.Identity identity = Objects.requireNonNull(own.identity);
                add(new Op.Identify(identity));
                if (Objects.requireNonNull(Disputes.under(block, more)).isNarrowed()
                        && !identity.columns().isEmpty()) {
                    ops.addAll(planning.once(block, () -> List.of(Disputes.search(planning, identity))));
                }
            }
            case ORDER -> add(new Op.Sort(own.order, limit));
            case LIMIT -> add(limit);
        }
    }

    private List<Expression> local(List<Expression> expressions) {
        return expressions.stream().map(this::local).toList();
    }

    /** The expression with slots in place of its nested queries, which this plan then has run. */
    Expression local(Expression expression) {
        return expression.replace(part -> part instanceof Expression.Nested nested ? gather(nested) : null);
    }

    private Expression gather(Expression.Nested nested) {
        if (gathered.add(nested.slot())) {
            Block block = nested.block();
            List<Expression.Slot> outside = List.copyOf(Uses.free(block));
            Pipeline inner = new Pipeline(planning, outside, outside.isEmpty()).block(block, List.of());
            inner.local(block.outputs).forEach(value -> inner.add(new Op.Compute(nested.slot(), value)));
            add(new Op.Gather(nested.slot(), nested.fold(), outside, inner.ops()));
        }
        return nested.slot();
    }
}
