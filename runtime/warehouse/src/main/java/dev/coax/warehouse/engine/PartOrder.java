package dev.coax.warehouse.engine;

import org.jspecify.annotations.Nullable;

/** Cells in the order in which they number entities. */
public final class PartOrder implements Comparable<PartOrder> {
    /** How many links away a difference between two entities is still seen. */
    public static final int MOST_ROUNDS = Numbering.MOST_ROUNDS;

    private final Row row;
    private final int width;

    /** The order of these cells. Any that it is compared with have as many. */
    public PartOrder(@Nullable Object[] cells) {
        row = Rows.single(cells);
        width = cells.length;
    }

    /** What an entity of some rank adds to the sum of the one that its link leads to. */
    public static long weight(int kind, int link, int rank) {
        return Numbering.weight(kind, link, rank);
    }

    @Override
    public int compareTo(PartOrder other) {
        int order = 0;
        for (int cell = 0; cell < width && order == 0; cell++) {
            order = row.compare(other.row, cell);
        }
        return order;
    }
}
