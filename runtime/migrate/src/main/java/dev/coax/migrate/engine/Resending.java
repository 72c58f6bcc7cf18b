package dev.coax.migrate.engine;

import dev.coax.migrate.journal.Entries;
import dev.coax.migrate.table.IdTable;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An idempotency key stands for one message. A create in doubt may have left links empty that could be filled by now, so
 * it must be sent again without them.
 */
final class Resending {
    /** Every subset of these is tried. A record with more stays in doubt. */
    private static final int MOST_LINKS = 10;

    private Resending() {}

    /** Has a pending item leave out the links that its earlier write did, if any choice gives that message again. */
    static void postponeAsBefore(Item item, Resolver resolver) {
        if (item.entry == IdTable.NONE
                || item.isRepeat
                || !item.is(Entries.PENDING)
                || !(item.kind instanceof RecordKind kind)
                || !Item.isId(item.key)
                || !Doubts.isKeyKept(kind, item.entry)) {
            return;
        }
        List<Object> linked = kind.links.stream()
                .filter(kind::canPostpone)
                .<Object>flatMap(link -> link.reach().values().apply(item.object()).stream())
                .toList();
        for (int choice = 0; linked.size() <= MOST_LINKS && choice < 1 << linked.size(); choice++) {
            item.postponed = choice == 0 ? null : chosen(linked, choice);
            boolean isWhole = resolver.convert(item).isEmpty() && item.message != null;
            if (item.hasFailed() || (isWhole && item.hash == kind.entries.hash(item.entry))) {
                return;
            }
            item.message = null;
        }
        item.postponed = null;
    }

    private static Set<Object> chosen(List<Object> linked, int choice) {
        Set<Object> some = Collections.newSetFromMap(new IdentityHashMap<>());
        IntStream.range(0, linked.size())
                .filter(i -> (choice >> i & 1) == 1)
                .mapToObj(linked::get)
                .forEach(some::add);
        return some;
    }
}
