package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Notices when the target gives a new record the number of one that was deleted there, as SQLite does. The journal would
 * otherwise have two records stand for one, and write each over the other.
 */
final class ReusedIds implements AutoCloseable {
    private final Flow flow;
    private final Map<Kind, Long> highest = new HashMap<>();
    private final Map<Kind, IdTable> claims = new HashMap<>();

    ReusedIds(Flow flow) {
        this.flow = flow;
    }

    /** Looks at the id of a record that was just created. */
    void check(Item item) {
        Kind kind = item.kind;
        long number = kind.entries.targetNumber(item.entry);
        if (number < 0 || flow.pretends || number > highest.computeIfAbsent(kind, ReusedIds::highestEarlier)) {
            return;
        }
        IdTable earlier = claims.computeIfAbsent(kind, _ -> NaturalKeys.claims(kind.entries, Marks.FRESH));
        int row = earlier.find(Long.toString(number));
        int entry = row == IdTable.NONE ? IdTable.NONE : (int) earlier.get(row, 0);
        if (entry != IdTable.NONE && entry != item.entry && kind.entries.targetNumber(entry) == number) {
            kind.entries.forget(entry);
            flow.relink();
            flow.commits.log(kind.entries, entry);
            String reason = "Was deleted from the target, which has now given its id "
                    + kind.told(Long.toString(number)) + " to another record. It counts as not migrated";
            flow.report(Result.MISSING, kind, entry, List.of(new Problem("", null, reason)));
        }
    }

    private static long highestEarlier(Kind kind) {
        return kind.entries
                .where(entry -> !kind.entries.is(entry, Marks.FRESH))
                .mapToLong(kind.entries::targetNumber)
                .reduce(-1, Math::max);
    }

    @Override
    public void close() {
        claims.values().forEach(IdTable::close);
    }
}
