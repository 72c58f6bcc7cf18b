package dev.coax.migrate.engine;

import dev.coax.migrate.table.IdTable;
import dev.coax.runtime.connect.Messages;
import dev.coax.runtime.connect.TypeReader;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Scans the source once more before a deletion that no read by id can confirm, because the pages of a live system can
 * shift past a record. What it finds is left for the next run.
 */
final class SecondLook {
    private SecondLook() {}

    /** Marks the entries that only seemed to be gone as seen. */
    static void take(Kind kind, IntPredicate seemsGone) {
        Messages rows = kind.rows();
        if (rows == null || (kind instanceof RecordKind && (rows.canBeFound() || !rows.haveIds()))) {
            return;
        }
        Consumer<String> found = key -> {
            int entry = kind.entries.find(key);
            if (entry != IdTable.NONE && seemsGone.test(entry)) {
                kind.entries.mark(entry, Marks.SEEN);
            }
        };
        try (Distinct taken = new Distinct(rows);
                IdTable pairs = new IdTable(1);
                Stream<?> all = rows.all(_ -> kind.hasNamelessFailures |= kind instanceof JoinKind)) {
            all.map(Batches::messageOf).filter(taken::isFirst).forEachOrdered(row -> {
                if (kind instanceof JoinKind join) {
                    pairsIn(Objects.requireNonNull(join.way), row, pairs, found);
                } else {
                    Optional.ofNullable(rows.idOf(row)).ifPresent(found);
                }
            });
        }
    }

    private static void pairsIn(TypeReader.Way way, Object row, IdTable counts, Consumer<String> each) {
        for (String owner : Owning.ids(way.holders(), row)) {
            for (String element : Owning.ids(way.targets(), row)) {
                each.accept(JoinKind.key(owner, element, counts.count(JoinKind.key(owner, element, 1))));
            }
        }
    }
}
