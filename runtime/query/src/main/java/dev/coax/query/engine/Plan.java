package dev.coax.query.engine;

import dev.coax.runtime.query.Combination;
import dev.coax.runtime.query.Select;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The steps of a query so far. Each method gives a plan with one more. A plan serves one run. */
public final class Plan {
    private final Run run;
    private final Step step;

    Plan(Run run, Step step) {
        this.run = run;
        this.step = step;
    }

    /** Streams a feed. It is the first step of a plan that depends on no outer row. */
    public Plan scan(Feed feed) {
        return then((seeds, row) -> {
            Slots.copy(seeds.getFirst(), row);
            return new Scan(run, feed, row);
        });
    }

    /** Joins a feed, whose sources are sent the keys that they take. */
    public Plan join(Feed feed, Match match) {
        return then(Join.of(step, new FeedIndex(run, feed, match), match.condition, match.keepsUnmatched));
    }

    /** Joins these slots of a plan that depends on no outer row. */
    public Plan join(Plan other, int[] slots, Match match) {
        return then(Join.of(step, new PlanIndex(run, other.step, slots, match), match.condition, match.keepsUnmatched));
    }

    /** Joins these slots of a plan that reads the outer ones. */
    public Plan nest(int[] outer, Plan nested, int[] slots) {
        return then(Join.of(step, new NestedIndex(run, nested.step, outer, slots, null), null, false));
    }

    /** The same, as a left join. */
    public Plan leftNest(int[] outer, Plan nested, int[] slots) {
        return then(Join.of(step, new NestedIndex(run, nested.step, outer, slots, null), null, true));
    }

    /** Fills a slot with what becomes of the values that a nested plan puts there. */
    public Plan fold(int slot, Fold fold, int[] outer, Plan nested) {
        return then(Join.of(step, new NestedIndex(run, nested.step, outer, new int[] {slot}, fold), null, false));
    }

    /**
     * Goes on by the first way if the sources accept the select, and else by the second.
     *
     * @param deadline how long they may take to say so, or null
     */
    public Plan either(
            List<String> sources,
            @Nullable Duration deadline,
            Select select,
            BiFunction<Plan, Select, Plan> accepted,
            UnaryOperator<Plan> declined) {
        Access<?> asked = Access.select(sources, select, (_, _) -> false);
        if (deadline != null) {
            asked.deadline(deadline);
        }
        return Deadline.says(run, asked, () -> Terms.firstSource(select).accepts(select))
                ? accepted.apply(this, select)
                : declined.apply(this);
    }

    /** Keeps the rows of which the condition holds. */
    public Plan filter(Condition condition) {
        return filtered(_ -> condition);
    }

    /** Fills a slot. */
    public Plan compute(int slot, Formula value) {
        return filter(row -> {
            row[slot] = value.of(row);
            return true;
        });
    }

    /** Gives each row once for each element of a collection or array. */
    public Plan unnest(int slot, Formula elements) {
        return then((seeds, row) -> new Cursor() {
            private final Cursor rows = step.open(seeds, row);
            private Iterator<?> next = Collections.emptyIterator();

            @Override
            public boolean next() {
                while (!next.hasNext()) {
                    if (!rows.next()) {
                        return false;
                    }
                    next = Members.elements(elements.of(row)).iterator();
                }
                row[slot] = next.next();
                return true;
            }
        });
    }

    /** Gives one row for each group. */
    public Plan group(List<Formula> keys, Aggregate... aggregates) {
        return then(new Grouping(step, keys.toArray(Formula[]::new), aggregates));
    }

    /** Keeps the first of the rows that agree on these values. */
    public Plan distinct(Formula... values) {
        return filtered(seeds -> {
            Formula[] key = Slots.bySeed(values, seeds);
            KeyNumbers seen = new KeyNumbers();
            return row -> seen.isNew(Slots.groupKey(key, row));
        });
    }

    /** Keeps the first row for each key of a view. The others must agree with it on the named columns. */
    public Plan identify(String view, List<Formula> key, List<String> names, List<Formula> values) {
        Formula[] columns = values.toArray(Formula[]::new);
        return filtered(seeds ->
                        new Identity(run, view, Slots.bySeed(key.toArray(Formula[]::new), seeds), names, columns))
                // That holds every row back until all are compared, since a limit or the caller may not read on.
                .sort(Long.MAX_VALUE);
    }

    /** Sorts the rows, of which only so many will be used. */
    public Plan sort(long wanted, Order... order) {
        return then(new Sorting(step, order, wanted));
    }

    /** Skips some rows, and keeps at most so many. */
    public Plan limit(long most, long skipped) {
        long end = end(most, skipped);
        return then((seeds, row) -> new Cursor() {
            private final Cursor rows = step.open(seeds, row);
            private final long[] counts = new long[seeds.size()];

            @Override
            public boolean next() {
                while (!(counts.length == 1 && counts[0] >= end) && rows.next()) {
                    long index = counts[Step.seedOf(row)]++;
                    if (index >= skipped && index < end) {
                        return true;
                    }
                }
                return false;
            }
        });
    }

    /** How many rows a limit reads. */
    public static long end(long most, long skipped) {
        return most + Math.min(skipped, Long.MAX_VALUE - most);
    }

    /** Combines two plans that fill the same slots. It is a plan's first step, and they start from its seeds. */
    public Plan combine(Plan left, Combination how, Plan right, int... slots) {
        Formula[] columns = Slots.reading(slots);
        Plan combined = then(new Combining(left.step, how, right.step, columns));
        return how == Combination.UNION_ALL ? combined : combined.distinct(columns);
    }

    /** The answer that has a result for each row. */
    public <T> Rows<T> answer(Function<@Nullable Object[], T> result) {
        return new Rows<>(run, step, result);
    }

    private Plan filtered(Function<List<?>, Condition> start) {
        return then((seeds, row) -> {
            Cursor rows = step.open(seeds, row);
            Condition condition = start.apply(seeds);
            return () -> {
                while (rows.next()) {
                    if (condition.holds(row)) {
                        return true;
                    }
                }
                return false;
            };
        });
    }

    private Plan then(Step next) {
        return new Plan(run, next);
    }
}
