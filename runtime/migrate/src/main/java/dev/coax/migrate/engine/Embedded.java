package dev.coax.migrate.engine;

import dev.coax.migrate.Result;
import dev.coax.runtime.Problem;
import dev.coax.runtime.connect.TypeWriter;
import java.util.ArrayList;
import java.util.List;

/** Finds the elements and join rows that the source keeps inside a record, and the target apart from it. */
final class Embedded {
    private final Kinds kinds;
    private final Resolver resolver;

    Embedded(Kinds kinds, Resolver resolver) {
        this.kinds = kinds;
        this.resolver = resolver;
    }

    /** The items to write once their holder is done with. */
    List<Item> in(Item holder) {
        if (!(holder.kind instanceof RecordKind kind) || holder.object == null || kind.isSelfContained()) {
            return List.of();
        }
        List<Item> found = new ArrayList<>();
        kind.embeddedElements.forEach(owned -> elements(holder, owned, found));
        kind.embeddedJoins.forEach(join -> rows(holder, join, found));
        return List.copyOf(found);
    }

    private void elements(Item holder, TypeWriter.Owned owned, List<Item> found) {
        RecordKind kind = kinds.of(owned.reach().target());
        int index = 0;
        for (Object value : owned.reach().values().apply(holder.object())) {
            String key = place(holder, owned.reach(), index++);
            if (value == null) {
                found.add(absent(holder, kind, key));
            } else if (holder.family.get(value) == null
                    && kinds.whole.connector.idOf(kind.writer.type(), value) == null) {
                found.add(Resolver.embed(holder, kind, value, key));
                found.getLast().ownerLink = owned.link();
            } else if (owned.link() != null) {
                found.add(inside(holder, kind, key));
                found.getLast()
                        .fail(Result.REJECTED, "Is a record of its own, which cannot be given an owner from here");
            }
        }
    }

    private void rows(Item holder, JoinKind join, List<Item> found) {

        int index = 0;
        for (Object value : join.join.reach().values().apply(holder.object())) {
            String place = place(holder, join.join.reach(), index++);
            if (value == null) {
                found.add(absent(holder, join, place));
            } else {
                Object element = resolver.meaning(holder, join.element, value);
                Item row = inside(holder, join, place);
                row.object = new JoinKind.Pair(holder, element, 0);
                found.add(row);
            }
        }
    }

    /** Gives an embedded join row its key, once both its ends have theirs. */
    static void giveKey(Item row, JoinKind.Pair pair) {
        Item holder = (Item) pair.owner();
        String element = keyOfEnd(pair.element());
        // Two embedded values with one natural key are one element twice, which shows only now.
        long occurrence = holder.occurrences().merge(row.kind.name + ' ' + element, 1L, Long::sum);
        row.key = JoinKind.key(holder.key, element, occurrence);
        row.object = new JoinKind.Pair(holder, pair.element(), occurrence);
    }

    private static String keyOfEnd(Object end) {
        return end instanceof Family.Ref ref ? ref.id() : ((Item) end).key;
    }

    private static String place(Item holder, TypeWriter.Reach reach, int index) {
        return Item.NO_ID + reach.property() + '[' + index + "] of " + holder.kind.name + ' ' + holder.key;
    }

    private static Item absent(Item holder, Kind kind, String key) {
        Item item = inside(holder, kind, key);
        item.reject(List.of(new Problem("", null, "is null, which cannot be written as a record")));
        return item;
    }

    private static Item inside(Item holder, Kind kind, String key) {
        Item item = new Item(kind, key, holder.family);
        item.holder = holder;
        return item;
    }
}
