package dev.coax.runtime.connect;

import dev.coax.runtime.Problem;
import dev.coax.runtime.base.Tallied;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Writes the rows of join tables, once the owners and elements of a push all have ids. */
final class JoinRows {
    private final List<Pushed> records;
    private final Receipts receipts;
    private final Tallied.Tally tally;

    private record Pair(Pushed owner, Pushed element) {}

    JoinRows(List<Pushed> records, Receipts receipts, Tallied.Tally tally) {
        this.records = records;
        this.receipts = receipts;
        this.tally = tally;
    }

    void write(List<Writes.Join<?>> joins) {
        for (int i = 0; i < joins.size(); i++) {
            write(joins.get(i), seenFromTheOtherSide(joins.get(i), joins.subList(0, i)));
        }
    }

    private <J> void write(Writes.Join<J> join, Map<Pair, Integer> covered) {
        List<J> rows = new ArrayList<>();
        List<Pair> pairs = new ArrayList<>();
        List<Receipt> owners = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        forEachOwner(join, (owner, elements) -> {
            if (owner.receipt().hasRows(join)) {
                return;
            }
            owners.add(owner.receipt());
            Map<String, Integer> written = owner.receipt().someRows(join);
            for (int i = 0; i < elements.size(); i++) {
                Pushed element = elements.get(i);
                if (covered.isEmpty() || covered.merge(new Pair(owner, element), -1, Integer::sum) < 0) {
                    if (!written.isEmpty() && written.merge(id(element), -1, Integer::sum) >= 0) {
                        continue;
                    }
                    pairs.add(new Pair(owner, element));
                    String at = join.reach().property() + '[' + i + ']';
                    Attempts.problemsOf(
                                    element.object,
                                    at,
                                    () -> rows.add(join.row().apply(id(owner), id(element))))
                            .forEach(problem -> problems.add(problem.in(owner.origin())));
                }
            }
        });
        Attempts.throwIfAny(problems);
        int count = rows.size();
        if (count > 0) {
            try {
                join.rows().push(rows);
            } catch (RuntimeException e) {
                Attempts.forEachDone(
                        e,
                        (_, i) -> pairs.get(i)
                                .owner()
                                .receipt()
                                .wroteRow(join, id(pairs.get(i).element())));
                throw e;
            }
            owners.forEach(owner -> owner.setRows(join, true));
            receipts.onRollback(join.rows(), owners, owner -> owner.setRows(join, false));
            tally.wrote(join.owner(), join.reach().property(), count);
        }
    }

    /** How often each pair is in a collection that an earlier join writes to the same table, the other way round. */
    private Map<Pair, Integer> seenFromTheOtherSide(Writes.Join<?> join, List<Writes.Join<?>> earlier) {
        Map<Pair, Integer> pairs = new HashMap<>();
        for (Writes.Join<?> other : earlier) {
            if (join.mirrors(other)) {
                forEachOwner(
                        other,
                        (holder, elements) ->
                                elements.forEach(held -> pairs.merge(new Pair(held, holder), 1, Integer::sum)));
            }
        }
        return pairs;
    }

    private void forEachOwner(Writes.Join<?> join, BiConsumer<Pushed, List<Pushed>> action) {
        for (Pushed record : records) {
            if (record.writes.type == join.owner() && !record.joined.isEmpty()) {
                action.accept(record, record.joined.get(record.writes.joins.indexOf(join)));
            }
        }
    }

    private static String id(Pushed record) {
        return Objects.requireNonNull(Keys.id(record.key), () -> record.origin() + " has no id");
    }
}
