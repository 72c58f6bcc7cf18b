package dev.coax.warehouse.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Numbers entities by what they hold, so that the order of the records shows nowhere: by keys, values, and then links. */
final class Numbering {
    /** How many links away a difference between two entities is still seen. */
    static final int MOST_ROUNDS = 16;

    private final Shelf shelf;
    private final BitSet ties = new BitSet();
    private final int[] order;
    /** By group: the first place of those that it is tied with. */
    private final int[] ranks;
    /** By group, if any are tied: its least record, which unlike its first is the same in any order. */
    private final int[] least;

    private Numbering(Shelf shelf) {
        this.shelf = shelf;
        order = Sorting.byCells(shelf.rows, cellsOf(shelf.kind), ties);
        ranks = new int[order.length];
        least = new int[ties.isEmpty() ? 0 : order.length];
        Arrays.setAll(least, group -> least(shelf, group));
    }

    /** The values that order a kind: those of its keys, and then the others. */
    static int[] cellsOf(Kind kind) {
        int values = kind.values.size();
        IntStream keyed =
                kind.keys.stream().flatMapToInt(key -> Arrays.stream(key.cells)).map(kind::valueOf);
        return IntStream.concat(keyed, IntStream.range(0, values))
                .filter(cell -> cell < values)
                .distinct()
                .toArray();
    }

    static int least(Shelf shelf, int group) {
        return shelf.members
                .of(group)
                .reduce((a, b) -> byRecord(shelf.pile, a, b) <= 0 ? a : b)
                .orElseThrow();
    }

    static long weight(int kind, int link, int rank) {
        return KeyIndex.mix(KeyIndex.mix(kind + 1L, (long) link << Integer.SIZE), rank);
    }

    static void run(List<Shelf> shelves) {
        List<Numbering> all = shelves.stream().map(Numbering::new).toList();
        int tied = Integer.MAX_VALUE;
        for (int round = 0; round < MOST_ROUNDS && tied(all) > 0 && tied(all) < tied; round++) {
            tied = tied(all);
            all.forEach(Numbering::rank);
            all.stream().filter(each -> !each.ties.isEmpty()).forEach(each -> each.refine(all));
        }
        all.forEach(each -> each.shelf.putInOrder(each.order));
        all.stream().filter(each -> each.shelf.kind.isPairs()).forEach(Numbering::byOwner);
    }

    private static int tied(List<Numbering> all) {
        return all.stream().mapToInt(each -> each.ties.cardinality()).sum();
    }

    private void rank() {
        for (int i = 0; i < order.length; i++) {
            ranks[order[i]] = ties.get(i) ? ranks[order[i - 1]] : i;
        }
    }

    private void refine(List<Numbering> all) {
        long[] incoming = incoming(all);
        IntBinaryOperator byLinks = (left, right) -> {
            for (int link = 0; link < shelf.links.length; link++) {
                int[] far = all.get(shelf.targets.get(link).kind.index).ranks;
                int a = shelf.links[link][left];
                int b = shelf.links[link][right];
                int found = (a < 0 ? -1 : far[a]) - (b < 0 ? -1 : far[b]);
                if (found != 0) {
                    return found;
                }
            }
            return incoming[left] != incoming[right]
                    ? Long.compare(incoming[left], incoming[right])
                    : byRecord(shelf.pile, least[left], least[right]);
        };
        for (int at = ties.nextSetBit(0); at >= 0; ) {
            int end = ties.nextClearBit(at);
            Sorting.sort(order, at - 1, end, byLinks);
            for (int i = at; i < end; i++) {
                ties.set(i, byLinks.applyAsInt(order[i - 1], order[i]) == 0);
            }
            at = ties.nextSetBit(end);
        }
    }

    private static int byRecord(Pile pile, int a, int b) {
        return pile.sourceOf(a) != pile.sourceOf(b)
                ? pile.sourceOf(a) - pile.sourceOf(b)
                : pile.rows.compare(a, b, pile.kind.idCell());
    }

    /** For each group, a sum over the entities that link to it. */
    private long[] incoming(List<Numbering> all) {
        long[] sums = new long[order.length];
        for (Numbering other : all) {
            for (int link = 0; link < other.shelf.links.length; link++) {
                int[] leads = other.shelf.links[link];
                for (int group = 0;
                        group < leads.length && other.shelf.targets.get(link).equals(shelf);
                        group++) {
                    if (leads[group] >= 0) {
                        sums[leads[group]] += weight(other.shelf.kind.index, link, other.ranks[group]);
                    }
                }
            }
        }
        return sums;
    }

    private void byOwner() {
        Shelf owners = shelf.targets.get(Kind.OWNER);
        Groups byOwner = new Groups(
                owners.size(), order.length, place -> owners.numberOf(shelf.links[Kind.OWNER][order[place]]) - 1);
        shelf.putInOrder(IntStream.range(0, owners.size())
                .flatMap(byOwner::of)
                .map(place -> order[place])
                .toArray());
    }
}
